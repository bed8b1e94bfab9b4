//! Reading boards as people bring them.
//!
//! The page and the command decode a file as UTF-8, unless it has a byte-order mark, and [`scrub`]
//! it. [`Game::read`](crate::Game::read) then cleans the text, skips a title, refuses several
//! boards, and hands a [`Text`] to the first [`Format`] that knows it.

mod clean;
mod decode;
mod lines;
mod lost;
mod read;
mod scrub;

pub use clean::plain;
pub use decode::{Encoding, decode};
pub use lines::{Line, Text, has_word, words};
pub(crate) use lost::{is_lost, may_hide_a_minus};
pub use read::is_title;
pub(crate) use read::{read, several};
pub use scrub::scrub;

use crate::{Params, Position, Reading, Refusal, refuse};

/// How many bytes one board's text may have.
pub const LIMIT: usize = 1 << 20;

/// One form in which a game's boards are written.
///
/// A game's first format is its own. It is asked last, whatever the text begins with, so that it
/// can say what is wrong with a text that nothing else knows.
pub struct Format {
    /// The name that `--as` takes.
    pub name: &'static str,
    /// Whether a cleaned line looks like the first of a board in this form, even of a faulty one.
    /// Lines at the top that begin no format are a title.
    pub begins: fn(line: &str) -> bool,
    /// Reads a board, or gives `None` if the text isn't in this form after all.
    pub read: fn(text: &Text, options: &Params) -> Option<Result<Reading, Refusal>>,
    /// Writes a board, where Ninefold can.
    pub write: Option<fn(&dyn Position) -> String>,
}

/// Refuses a text of more than [`LIMIT`] bytes.
pub fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > LIMIT {
        refuse!("The text is too long: the limit is 1 MB.");
    }
    Ok(())
}

/// The beginning of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    // A control character would be obeyed by the terminal that shows the message.
    let shown = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    shown.take(LENGTH).chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}
