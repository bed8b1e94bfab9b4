use ninefold_core::Refusal;

use super::site::SiteError;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FormError {
    /// The game refuses the board or the options.
    #[error("{0}")]
    Refused(Refusal),
    #[error("This board has no moves left to make.")]
    Over,
    #[error("An endless game earns no marks. Choose a round.")]
    Endless,
    /// With the solver's reason.
    #[error("No student could win this board. {0}")]
    Unwinnable(String),
    #[error("Give the deal a seed: any word will do.")]
    NoSeed,
    #[error("Give at least one board.")]
    NoBoards,
    /// With the number of the puzzle, from 1.
    #[error("Puzzle {0}: {1}")]
    Within(usize, Box<FormError>),
    #[error("Give at least one puzzle some points.")]
    NoPoints,
    #[error("A set can show only one picture of your own.")]
    TwoPictures,
    #[error(transparent)]
    Site(#[from] SiteError),
}

impl From<Refusal> for FormError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
