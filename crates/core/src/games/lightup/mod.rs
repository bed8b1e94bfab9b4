//! Light Up: place lights so that every cell is lit, no two lights see each other, and each
//! numbered block has that many lights beside it.

mod answer;
mod board;
mod deal;
mod description;
mod import;
mod lighting;
mod options;
mod rules;

pub mod cnf;

pub use answer::read_answer;
pub use board::{Board, BoardError, Field, SIDES};
pub use deal::ready;
pub use lighting::{BrokenRule, Lighting};
pub use options::{DealOptions, FeasibleDeal};
pub use rules::{CellContent, ClueState, LightUp, Placement};

use super::game::{Game, Typed};

/// Light Up.
pub static GAME: Game = Game {
    name: "lightup",
    title: "Light Up",
    options: &["rows", "cols", "difficulty"],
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
    levels: include_str!("levels.txt"),
    tiles_in_title: |_| None,
    deal: deal::deal,
    parse: |text, options| Ok(Box::new(LightUp::parse(text, options)?)),
    import: |text, options| import::IMPORTER.read(text, options),
    is_title: |line| import::IMPORTER.is_title(line, import::begins_grid),
    typed: &Typed {
        formats: &[
            ("kit", LightUp::to_string),
            ("tatham", |game| import::tatham::write(game.board())),
            ("puzzlink", |game| import::puzzlink::write(game.board())),
            ("console", |game| game.board().to_console()),
        ],
        answer_moves: answer::moves,
    },
};
