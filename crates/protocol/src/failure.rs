use ninefold_core::{Difficulty, Refusal};
use serde::{Deserialize, Serialize};

use crate::as_text::DifficultyName;

/// Why a request gets no finding. `static/scripts/solver*.js` write the first two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Failure {
    /// The engine couldn't be fetched or started.
    NotLoaded,
    /// The browser's account of a trap, or of a message that couldn't be read.
    Crashed(String),
    /// The reply is to another kind of question.
    WrongReply,
    /// What the rules say against the request's board, moves or options, in English.
    Refused(String),
    /// The `game` of this name has no solver.
    NoSolver { game: String },
    /// The moves that came with the request don't solve its board.
    WrongKnownMoves,
    /// The game to review wasn't won.
    NotWon,
    /// The seed gave no sliding board of this size that is as hard as was asked.
    NoBoardInBand { rows: usize, cols: usize },
    /// No sliding board with its gap at home is so many moves from the goal.
    NoBoardAtDistance { distance: usize },
    /// No Light Up puzzle of this size and `difficulty` was found.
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
