use ninefold_core::{Game, GameState, Position};
use serde::{Deserialize, Serialize};

use crate::position::PositionText;

/// Asks for all the moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Problem);

/// Asks for the next step, and the reason for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint(pub Problem);

/// What a solution should achieve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// A win.
    #[default]
    Win,
    /// The highest score, in a game that has one, whether or not that wins.
    Points,
}

/// A position to find moves from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// Where the moves begin.
    pub position: PositionText,
    /// Moves that may already do what is asked, with spaces between them. Often empty.
    #[serde(default)]
    pub known: String,
    /// What the moves should achieve.
    #[serde(default)]
    pub aim: Aim,
    /// For a search that marks depend on: how much work it may do, in slices of about a millisecond.
    /// Its answer then depends on nothing but the position and this number.
    pub effort: Option<u32>,
}

impl Problem {
    /// The effort that marks are judged with, in the page and by default in the command.
    pub const EFFORT: u32 = 10_000;

    /// The problem of winning from `position`, with no way known.
    pub fn new(game: &Game, position: &dyn Position) -> Self {
        let position = PositionText::new(game, position);
        Self { position, known: String::new(), aim: Aim::Win, effort: None }
    }
}

/// A game as it went, for a solver to look back over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    /// Where it began.
    pub start: PositionText,
    /// The moves that were made, with spaces between them.
    pub moves: String,
    /// Moves that win from the start. Often empty.
    #[serde(default)]
    pub known: String,
}

impl PlayedGame {
    /// The `game` that has come to this `state`.
    pub fn of(game: &Game, state: &GameState) -> Self {
        Self {
            start: PositionText::new(game, &**state.play.start()),
            moves: Vec::from_iter(state.play.words()).join(" "),
            known: state.solution().into(),
        }
    }
}
