use ninefold_core::play::{Play, typed};
use ninefold_core::{Game, Params, Position, Refusal};
use serde::{Deserialize, Serialize};

use crate::as_text::ParamsText;

/// A position of any game, in the form that can cross to a worker or a thread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PositionText {
    /// The game's name.
    pub game: String,
    /// The board, as the game writes it.
    pub board: String,
    /// What the board's text leaves out, such as a goal or a score.
    #[serde(default, with = "ParamsText")]
    pub options: Params,
}

impl PositionText {
    /// The text of a `position` of `game`.
    pub fn new(game: &Game, position: &dyn Position) -> Self {
        Self { game: game.name.into(), board: position.to_string(), options: position.options() }
    }

    /// The position.
    pub fn read(&self) -> Result<Box<dyn Position>, Refusal> {
        Game::named(&self.game)?.parse(&self.board, &self.options)
    }

    /// The position as its game's own type.
    pub fn read_as<G: Play>(&self) -> Result<G, Refusal> {
        typed(&*self.read()?).cloned()
    }
}
