//! Light Up: place lights so that every cell is lit, no two lights see each other, and each
//! numbered block has that many lights beside it.

mod answer;
mod board;
mod deal;
mod lighting;
mod rules;
mod text;

pub mod cnf;

pub use answer::Answer;
pub use board::{Board, BoardError, Field, SIDES};
pub use deal::{Deal, Wish, ready};
pub use lighting::{Fault, Lighting};
pub use rules::{ClueState, LightUp, Placement, Put};
pub(crate) use text::CELLS;

/// Light Up.
pub static GAME: crate::Game = crate::Game {
    name: "lightup",
    title: "Light Up",
    options: &["rows", "cols", "difficulty"],
    formats: text::FORMATS,
    own_reader: text::read_own,
    dealer: deal::deal,
    counts_moves: false,
    week: Some(&[
        "rows=6&cols=6&difficulty=easy",
        "rows=7&cols=7&difficulty=easy",
        "rows=7&cols=7&difficulty=medium",
        "rows=9&cols=9&difficulty=medium",
        "rows=10&cols=10&difficulty=medium",
        "rows=10&cols=10&difficulty=hard",
        "rows=12&cols=12&difficulty=hard",
    ]),
};
