mod exercise;
mod form;
mod import;
mod versions;
