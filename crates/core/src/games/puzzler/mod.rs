//! Puzzler: groups of marbles vanish and the rest close up, until none is left.

mod answer;
mod board;
mod candidate;
mod deal;
mod gravity;
mod import;
mod options;
mod rules;

pub use answer::{PuzzlerAnswer, read_answer};
pub use board::{Board, EMPTY, MAX_COLORS, SIDES};
pub use deal::Dealer;
pub use gravity::Rules;
pub use options::DealOptions;
pub use rules::{CLEARING_BONUS, Puzzler, Removal, RemoveError, points, read_move, write_moves};

use super::game::{Game, Typed};

/// Puzzler, and SameGame by its option `rules`.
pub static GAME: Game = Game {
    name: "puzzler",
    title: "Puzzler",
    options: &["rows", "cols", "colors", "rules"],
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
    levels: include_str!("levels.txt"),
    tiles_in_title: |_| None,
    deal: deal::deal,
    parse: |text, options| Ok(Box::new(Puzzler::parse(text, options)?)),
    import: |text, options| import::IMPORTER.read(text, options),
    is_title: |line| import::IMPORTER.is_title(line, |_| false),
    typed: &Typed {
        formats: &[
            ("ninefold", Puzzler::to_string),
            ("console", |puzzler| puzzler.to_string().replace('/', "\n")),
            ("tatham", |puzzler| import::tatham::write(puzzler.board())),
        ],
        answer_moves: answer::moves,
    },
};
