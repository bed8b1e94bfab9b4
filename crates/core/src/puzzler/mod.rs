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
};
