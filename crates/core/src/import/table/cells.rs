//! What a game says about its cells.

use super::CellTable;
use crate::{ImportedBoard, Params, Refusal};

/// How a game's cells are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// In rows of one length.
    Grid,
    /// The same, but a space or a dash may be a cell too.
    Drawing,
    /// One after another, so that no shape shows when one is missing.
    List,
}

/// What a game's cells look like, and what they mean.
pub struct Cells {
    pub layout: Layout,
    /// The refusal of far too many cells.
    pub limit: &'static str,
    /// Rewrites what only this game writes in a line.
    pub tidy: fn(line: &str) -> String,
    /// Whether a word is a cell, or a run of cells.
    pub is_cell: fn(word: &str) -> bool,
    /// Whether a line is surely a row, even a faulty one.
    pub is_row: fn(line: &str) -> bool,
    /// Whether a line names the columns, given the line below it.
    pub is_heading: fn(line: &str, below: &str) -> bool,
    pub read: fn(&CellTable, options: &Params) -> Result<ImportedBoard, Refusal>,
}
