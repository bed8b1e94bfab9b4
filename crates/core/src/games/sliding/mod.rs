//! The sliding puzzle: tiles move into a gap until they stand in order.

mod answer;
mod board;
mod deal;
mod goal;
mod import;
mod options;
mod parity;
mod rules;
mod text;

pub mod coach;
pub mod textbook;

pub use answer::{Notation, SlidingAnswer, read_answer};
pub use board::{Board, BoardError, GAP, SIDES};
pub use deal::shuffled;
pub use goal::Goal;
pub(super) use import::with_imported_goal;
pub use options::{DealOptions, Scramble, band};
pub use rules::{SlideError, Sliding};

use super::game::{Game, Typed};

/// The 8-Puzzle and its other sizes.
pub static GAME: Game = Game {
    name: "sliding",
    title: "8-Puzzle",
    options: &["rows", "cols", "goal", "difficulty", "distance"],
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
    deal: deal::deal,
    parse: |text, options| Ok(Box::new(Sliding::new(text.parse()?, Goal::restore(options)?)?)),
    import: |text, options| import::IMPORTER.read(text, &with_imported_goal(options)),
    is_title: |line| import::IMPORTER.is_title(line, text::is_tiles),
    typed: &Typed {
        formats: &[
            ("ninefold", Sliding::to_string),
            ("console", |puzzle| puzzle.board().console(0)),
            ("princeton", |puzzle| text::write_princeton(puzzle.board())),
            ("rows", |puzzle| text::write_rows(puzzle.board())),
            ("commas", |puzzle| puzzle.to_string().replace([' ', '/'], ",")),
            ("sized", |puzzle| text::write_sized(puzzle.board())),
            ("tatham", |puzzle| text::tatham::write(puzzle.board())),
        ],
        answer_moves: answer::moves,
    },
};
