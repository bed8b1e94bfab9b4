use ninefold_core::text::excerpt;
use ninefold_core::{Refusal, Size};
use ninefold_language::{id, refusal};

use super::phrases::first_way;

/// Why a typed line is refused, in any game. Rows and columns are as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    Empty,
    /// With the line's first word.
    UnknownStart(String),
    UnknownWord {
        word: String,
        after: String,
    },
    /// With the line's last word.
    Unfinished(String),
    NoPlace,
    NoCell {
        row: usize,
        col: usize,
        size: Size,
    },
    NoRow {
        row: usize,
        last: usize,
    },
    NoColumn {
        col: usize,
        last: usize,
    },
    NoChange,
    GameOver,
    NoTrial,
    NoHint,
    NotNow,
}

impl From<LineError> for Refusal {
    fn from(error: LineError) -> Self {
        let help = first_way(id!("typed-help"));
        match error {
            LineError::Empty => refusal!("speech-empty-line", help),
            LineError::UnknownStart(word) => {
                refusal!("speech-unknown-start", word = excerpt(&word), help)
            }
            LineError::UnknownWord { word, after } => {
                refusal!("speech-unknown-word", word = excerpt(&word), after = excerpt(&after))
            }
            LineError::Unfinished(word) => {
                refusal!("speech-unfinished", word = excerpt(&word), help)
            }
            LineError::NoPlace => refusal!("speech-no-place"),
            LineError::NoCell { row, col, size } => {
                refusal!("speech-no-cell", row = row.to_string(), column = col.to_string(), size)
            }
            LineError::NoRow { row, last } => {
                refusal!("speech-no-row", row = row.to_string(), last)
            }
            LineError::NoColumn { col, last } => {
                refusal!("speech-no-column", column = col.to_string(), last)
            }
            LineError::NoChange => refusal!("speech-no-change"),
            LineError::GameOver => refusal!("speech-game-over"),
            LineError::NoTrial => refusal!("speech-no-trial"),
            LineError::NoHint => refusal!("speech-no-hint"),
            LineError::NotNow => refusal!("speech-not-now"),
        }
    }
}
