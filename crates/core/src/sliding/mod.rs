//! The sliding puzzle: tiles move into a gap until they stand in order.

mod board;
mod deal;
mod goal;
mod parity;
mod rules;
mod text;

#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod textbook;

pub use board::{Board, BoardError, GAP, SIDES};
pub use deal::{Deal, Spread, band, shuffled};
pub use goal::Goal;
pub use rules::{SlideError, Sliding};
pub use text::{Answer, Notation};
pub(crate) use text::{CELLS, read_directions};

/// The 8-Puzzle and its other sizes.
pub static GAME: crate::Game = crate::Game {
    name: "sliding",
    title: "8-Puzzle",
    options: &["rows", "cols", "goal", "difficulty", "distance"],
    formats: text::FORMATS,
    own_reader: text::read_own,
    dealer: deal::deal,
    counts_moves: true,
    week: Some(&[
        "distance=12",
        "distance=18",
        "distance=24",
        "rows=3&cols=4&difficulty=hard",
        "rows=4&cols=4&difficulty=hard",
        "rows=4&cols=5",
        "rows=5&cols=5",
    ]),
};
