mod form;
mod import;
mod versions;
