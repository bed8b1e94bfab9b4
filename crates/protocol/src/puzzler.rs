//! What only Puzzler's solver is asked, and what it says.

use serde::{Deserialize, Serialize};

use crate::problem::PlayedGame;

/// Asks for the last position of a game from which the board can be cleared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindLastWinnable(pub PlayedGame);

/// How far back the board can be cleared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LastWinnable {
    /// No position is known to be winnable.
    Unknown,
    /// It is proved that none is.
    Never,
    /// The latest that is known to be.
    Found {
        /// How many of the moves can stay.
        keep: usize,
        /// How many must be taken back.
        moves_back: usize,
        /// The moves that clear the board from there, with spaces between them.
        line: String,
        /// Whether it is proved that the next position can't be cleared.
        is_proved: bool,
    },
}

/// What the solver says of its line. Each has the score at the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzlerExplanation {
    /// It clears the board.
    Clears(i32),
    /// No line that was found scores more.
    BestFound(i32),
    /// No line scores more.
    BestPossible(i32),
}
