//! Playing by words: what is said of a board, and what a typed line asks for.
//!
//! A key, a button and the typed line all come to the same few words, so there is one [`respond`].
//!
//! The grammar is strict, because a blind player can't see a wrong guess: a line is read from left
//! to right, and a word that doesn't fit refuses all of it. The words are lists in `typed.ftl`.
//! Those that every game shares are named in `words.rs`, and a game's own in its `speech.rs`.

mod description;
mod line_error;
mod line_words;
mod phrases;
mod response;
mod spelling;
mod thing;
mod typed_line;
mod words;

pub use description::{Description, runs};
pub use line_error::LineError;
pub use phrases::{Phrases, Reading, Vocabulary, first_way};
#[cfg(test)]
pub use phrases::{filled, ways};
pub use response::{Command, Response, respond};
pub use thing::{Find, Landmark, Thing};
pub use typed_line::TypedLine;
