use ninefold_core::Size;
use ninefold_core::text::excerpt;

/// Why a typed line is refused, in any game. Rows and columns are as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("Type a move, a question, or help.")]
    Empty,
    /// With the line's first word.
    #[error("“{}” is no move or question here. Type help for a list.", excerpt(.0))]
    UnknownStart(String),
    #[error(
        "“{}” isn't understood after “{}”. Nothing was done.",
        excerpt(.word), excerpt(.after)
    )]
    UnknownWord { word: String, after: String },
    /// With the line's last word.
    #[error("Something is missing after “{}”. Type help for a list.", excerpt(.0))]
    Unfinished(String),
    #[error("That takes a row and a column for each place.")]
    NoPlace,
    #[error("There is no row {row}, column {col} on this {size} board.")]
    NoCell { row: usize, col: usize, size: Size },
    #[error("There is no row {row}: the last is {last}.")]
    NoRow { row: usize, last: usize },
    #[error("There is no column {col}: the last is {last}.")]
    NoColumn { col: usize, last: usize },
    #[error("That would change nothing, so no move was made.")]
    NoChange,
    #[error("The game is over.")]
    GameOver,
    #[error("No trial is open.")]
    NoTrial,
    #[error("No hint has offered a move to make.")]
    NoHint,
    #[error("That can't be done now.")]
    NotNow,
}
