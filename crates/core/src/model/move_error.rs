use std::error::Error;
use std::sync::Arc;

use crate::Refusal;

/// Why a move that was given as text wasn't made. It displays as an English sentence.
///
/// ```
/// # use ninefold_core::{Params, sliding::{GAME, SlideError}};
/// let error = GAME.parse("1 2/0 3", &Params::new())?.play("2").unwrap_err();
/// assert_eq!(error.reason(), Some(&SlideError::NotBesideGap { tile: 2 }));
/// assert_eq!(error.to_string(), "Tile 2 isn't beside the gap.");
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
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
