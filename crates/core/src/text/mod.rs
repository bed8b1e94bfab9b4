//! Reading boards as people bring them.
//!
//! The page and the command decode a file as UTF-8, unless it has a byte-order mark, and [`scrub`]
//! it. [`Game::read`](crate::Game::read) then cleans the text and refuses several boards. It hands
//! an ID, a link or a file to the [`Format`] that knows it, and looks for a table in anything else.

mod clean;
mod decode;
mod lines;
mod lost;
mod read;
mod scrub;
pub(crate) mod table;

pub(crate) use clean::normalize;
pub use clean::plain;
pub use decode::{Encoding, decode};
pub use lines::{Line, Text, has_word, words};
pub(crate) use lost::{is_lost, may_hide_a_minus};
pub use read::is_title;
pub(crate) use read::{read, several, two_readings};
pub use scrub::scrub;

use crate::{Params, Position, Reading, Refusal, refuse};

/// How many bytes one board's text may have.
pub const LIMIT: usize = 1 << 20;

/// One form in which a game's boards are written.
///
/// A game's first format is its own.
pub struct Format {
    /// The name that `--as` takes.
    pub name: &'static str,
    /// Whether a cleaned line looks like the first of a board in this form, even of a faulty one.
    pub begins: fn(line: &str) -> bool,
    /// Reads a board, or gives `None` if the text isn't in this form after all. So does every
    /// form that is a table of cells, since one reader finds those for all games.
    pub read: fn(text: &Text, options: &Params) -> Option<Result<Reading, Refusal>>,
    /// Writes a board, where Ninefold can.
    pub write: Option<fn(&dyn Position) -> String>,
}

impl Format {
    /// A form that is a table of cells.
    pub(crate) const fn table(
        name: &'static str,
        begins: fn(&str) -> bool,
        write: Option<fn(&dyn Position) -> String>,
    ) -> Self {
        Self { name, begins, read: |_, _| None, write }
    }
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
