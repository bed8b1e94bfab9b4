//! All that the command reads: files, standard input, and the texts in flags.

mod boards;
pub mod exports;
mod files;
mod lines;
mod texts;

pub use boards::InputArgs;
pub use files::{is_stdin, read_bytes};
pub use texts::{InputText, answers};
