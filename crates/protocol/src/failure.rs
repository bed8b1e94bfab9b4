use ninefold_core::{Difficulty, Refusal};
use serde::{Deserialize, Serialize};

use crate::as_text::DifficultyName;

/// Why a request gets no finding. `static/scripts/solver*.js` write the first two.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant has its sentence")]
pub enum Failure {
    #[error("The solver couldn't be loaded. Check your connection, or reload the page.")]
    NotLoaded,
    /// The browser's account of a trap, or of a message that couldn't be read.
    #[error("The solver failed: {0}")]
    Crashed(String),
    #[error("The solver answered another question.")]
    WrongReply,
    /// What the rules say against the request's board, moves or options.
    #[error("{0}")]
    Refused(String),
    #[error("{title} has no solver.")]
    NoSolver { title: String },
    #[error("The known moves don't solve the board.")]
    WrongKnownMoves,
    #[error("Only a game that was won can be reviewed.")]
    NotWon,
    #[error("No {rows}×{cols} board of that difficulty was found. Try another seed.")]
    NoBoardInBand { rows: usize, cols: usize },
    #[error("With this goal, no board that has its gap at home is {distance} moves from solved.")]
    NoBoardAtDistance { distance: usize },
    #[error("No {} {rows}×{cols} puzzle turned up. Try a larger board.", difficulty.name())]
    NoPuzzleOfDifficulty {
        #[serde(with = "DifficultyName")]
        difficulty: Difficulty,
        rows: usize,
        cols: usize,
    },
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.to_string())
    }
}
