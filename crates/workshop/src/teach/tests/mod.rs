mod form;
mod import;
