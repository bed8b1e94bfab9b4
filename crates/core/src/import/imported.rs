//! What an import gives: a board, or the refusal of a text that has more than one.

use crate::text::excerpt;
use crate::{Position, Refusal};

pub(super) const ONE_AT_A_TIME: &str =
    "Open one at a time, or give the command one a line with --lines.";

/// The board that a text held.
#[derive(Clone)]
pub struct ImportedBoard {
    /// The puzzle, without the player's progress.
    pub start: Box<dyn Position>,
    /// The player's progress as moves, such as the lights in a Light Up text. Often empty.
    pub progress: String,
    /// What the user should know about how the text was taken.
    pub notices: Vec<String>,
}

impl ImportedBoard {
    /// A puzzle with no progress and nothing to remark on.
    pub fn new(start: impl Position) -> Self {
        Self { start: Box::new(start), progress: String::new(), notices: Vec::new() }
    }

    /// The puzzle with the progress made on it.
    pub fn current(&self) -> Result<Box<dyn Position>, Refusal> {
        let mut position = self.start.clone();
        position.play_all(&self.progress)?;
        Ok(position)
    }
}

/// The refusal of a text that holds more than one board.
pub fn several() -> Refusal {
    Refusal::new(format!("There are several boards here. {ONE_AT_A_TIME}")).into_final()
}

/// The refusal of a text that makes two boards, each with the words for how.
pub fn two_readings([(one, how), (other, how_else)]: [(ImportedBoard, &str); 2]) -> Refusal {
    let [one, other] = [one, other].map(|it| excerpt(&it.start.to_string()));
    let both =
        format!("This can be read in two ways: {how}, it is {one}; {how_else}, it is {other}.");
    Refusal::new(both).into_final()
}
