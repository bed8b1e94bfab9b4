use ninefold_core::Size;
use serde::{Deserialize, Serialize};

/// A cell that a hint names. Rows and columns count from 0 here, and from 1 in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Place {
    /// The place of `cell` on a board of `size`.
    pub fn new(size: Size, cell: usize) -> Self {
        let (row, col) = size.row_col(cell);
        Self { row, col }
    }
}
