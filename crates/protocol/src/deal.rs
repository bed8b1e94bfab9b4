use ninefold_core::{Game, Params, Position};
use serde::{Deserialize, Serialize};

use crate::as_text::ParamsText;
use crate::position::PositionText;

/// Asks for the board that a seed deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// The game's name.
    pub game: String,
    /// The game's options, as a link has them.
    #[serde(with = "ParamsText")]
    pub options: Params,
    /// What to deal from.
    pub seed: String,
}

impl Deal {
    /// The question for `game`.
    pub fn new(game: &Game, options: Params, seed: &str) -> Self {
        Self { game: game.name.into(), options, seed: seed.into() }
    }
}

/// A board that the solver has dealt, with what it learned on the way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    /// The board.
    pub start: PositionText,
    /// The fewest moves that win, if that is proved.
    pub minimum: Option<usize>,
    /// Moves that win, with spaces between them. It is empty if none are known.
    pub line: String,
}

impl Dealt {
    /// A board of which nothing more is known.
    pub fn new(game: &Game, start: &dyn Position) -> Self {
        Self { start: PositionText::new(game, start), minimum: None, line: String::new() }
    }
}
