mod form;
mod source;
