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

pub use answer::{SlidingAnswer, read_answer};
pub use board::{Board, BoardError, GAP, SIDES};
pub use deal::shuffled;
pub use goal::Goal;
pub(super) use import::with_imported_goal;
pub use options::{DealOptions, Scramble, band};
pub use parity::WrongParity;
pub use rules::{SlideError, Sliding};

use super::game::{Game, Typed};
use crate::play::Options;
use crate::{Params, Size};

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
    levels: include_str!("levels.txt"),
    tiles_in_title,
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

/// The puzzle's name, by its number of tiles.
pub fn title(size: Size) -> String {
    format!("{}-Puzzle", size.area() - 1)
}

/// How many tiles `params` give or deal, unless they have a fault.
fn tiles_in_title(params: &Params) -> Option<usize> {
    let size = match params.get("board") {
        Some(board) => GAME.import(board, params).ok()?.start.of::<Sliding>().board().size(),
        None => DealOptions::from_params(params).ok()?.size,
    };
    Some(size.area() - 1)
}

#[test]
fn each_size_has_its_own_name() {
    let names = ["", "rows=4&cols=4", "board=1+2/0+3", "rows=x"]
        .map(|it| GAME.title_for(&Params::parse(it)));
    assert_eq!(names, ["8-Puzzle", "15-Puzzle", "3-Puzzle", "8-Puzzle"]);
}
