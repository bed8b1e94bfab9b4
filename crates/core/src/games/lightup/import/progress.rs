//! Telling a puzzle from the lights and marks that a text has on it.

use crate::games::lightup::{CellContent, LightUp, description};
use crate::{ImportedBoard, Params, Refusal};

/// Reads a description string, with the `marks` in `options`.
pub(super) fn read_description(text: &str, options: &Params) -> Result<ImportedBoard, Refusal> {
    let (board, notices) = description::parse(text)?;
    Ok(reading(&LightUp::with_options(board, options)?, notices))
}

/// Splits a position into the puzzle and the player's progress.
pub(super) fn reading(position: &LightUp, notices: Vec<String>) -> ImportedBoard {
    let moves = |put: CellContent| put.moves(position.board().size(), &position.cells_with(put));
    let progress = (moves(CellContent::Light) + &moves(CellContent::Mark)).trim_end().into();
    let start = Box::new(LightUp::new(position.board().without_lights()));
    ImportedBoard { start, progress, notices }
}
