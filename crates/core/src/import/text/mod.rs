//! From a file's bytes to its clean lines and words.

mod clean;
mod decode;
mod lines;
mod words;

pub use crate::model::refusal::excerpt;
pub use clean::{LIMIT, check_length, displayed};
pub(crate) use clean::{after_dash, normalize, unquote};
pub use decode::{decode, encoding};
pub use lines::plain;
pub(crate) use lines::{CleanText, TextLine};
pub(crate) use words::pair;
pub use words::{has_word, words};
