//! Reading boards as people bring them.

use crate::{Game, Params, Position, Reading, Refusal, refuse};

/// One form in which a game's boards are written.
pub struct Format {
    /// The name that `--as` takes.
    pub name: &'static str,
    /// Reads a board, or gives `None` if the text isn't in this form at all.
    pub read: fn(text: &str, options: &Params) -> Option<Result<Reading, Refusal>>,
    /// Writes a board, where Ninefold can.
    pub write: Option<fn(&dyn Position) -> String>,
}

pub(crate) fn read(game: &Game, text: &str, options: &Params) -> Result<Reading, Refusal> {
    match game.formats.iter().find_map(|format| (format.read)(text, options)) {
        Some(reading) => reading,
        None => refuse!("“{}” isn't a board of {}.", excerpt(text), game.title),
    }
}

/// The beginning of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    match text.char_indices().nth(LENGTH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
