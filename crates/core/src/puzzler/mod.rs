//! Puzzler: groups of marbles vanish and the rest close up, until none is left.

mod board;
mod deal;
mod draft;
mod gravity;
mod rules;
mod text;

pub use board::{Board, BoardError, EMPTY, MAX_COLORS, SIDES};
pub use deal::{Deal, Dealer};
pub use gravity::Rules;
pub use rules::{CLEARING_BONUS, Puzzler, Removal, RemoveError, points, read_move, write_moves};
pub(crate) use text::CELLS;

/// Puzzler, and SameGame by its option `rules`.
pub static GAME: crate::Game = crate::Game {
    name: "puzzler",
    title: "Puzzler",
    options: &["rows", "cols", "colors", "rules"],
    formats: text::FORMATS,
    own_reader: text::read_own,
    dealer: deal::deal,
    counts_moves: false,
    week: Some(&[
        "rows=5&cols=5&colors=3",
        "rows=6&cols=6&colors=3",
        "rows=7&cols=7&colors=4",
        "rows=7&cols=7&colors=5",
        "rows=8&cols=8&colors=5",
        "rows=9&cols=9&colors=5",
        "rows=10&cols=10&colors=5",
    ]),
};
