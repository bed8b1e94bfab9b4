//! Playing by words: what is said of a board, and what a typed line asks for.
//!
//! A key, a button and the typed line all come to the same few words, so there is one [`respond`].
//!
//! The grammar is strict, because a blind player can't see a wrong guess: a line is read from left
//! to right, and a word that doesn't fit refuses all of it. The words that every game shares are in
//! `words.rs`, and a game's own are at the top of its `speech.rs`.

mod description;
mod line_error;
mod response;
mod thing;
mod typed_line;
mod words;

pub use description::{Description, listed, runs};
pub use line_error::LineError;
pub use response::{Command, Response, respond};
pub use thing::{Landmark, Thing};
pub use typed_line::{Phrases, TypedLine, Vocabulary};
