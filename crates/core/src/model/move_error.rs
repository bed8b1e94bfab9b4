use std::error::Error;
use std::sync::Arc;

use crate::Refusal;

/// Why a move that was given as text wasn't made. It displays as an English sentence.
#[derive(Clone, Debug, thiserror::Error)]
pub enum MoveError {
    /// The text is no move of this game.
    #[error("{0}")]
    Unreadable(Refusal),
    /// The rules forbid the move. This holds the game's [`Play::Error`](crate::play::Play::Error).
    #[error("{0}")]
    Illegal(Arc<dyn Error + Send + Sync>),
}

impl MoveError {
    /// Why the rules forbid the move, if they do and `E` is the game's error type.
    pub fn reason<E: Error + 'static>(&self) -> Option<&E> {
        match self {
            Self::Unreadable(_) => None,
            Self::Illegal(error) => error.downcast_ref(),
        }
    }
}

/// Errors that say the same are equal.
impl PartialEq for MoveError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
