//! Why a board can't be solved, by the count that courses teach.

use super::{Board, GAP};

/// The reason that `board` can't reach `goal`, with the numbers to check it by.
pub(super) fn explain(board: &Board, goal: &Board) -> String {
    let (own, goals) = (board.inversions(), goal.inversions());
    if board.size().cols % 2 == 1 {
        return format!(
            "This board can't be solved. Its count of inversions (pairs of tiles in the wrong \
             order) is {own}, and the goal's is {goals}. No move makes an odd count even, or an \
             even one odd."
        );
    }
    let (row, goals_row) = (gap_row(board), gap_row(goal));
    format!(
        "This board can't be solved. Its count of inversions (pairs of tiles in the wrong order) \
         is {own} and its gap is in row {row}, which makes {}. The goal has {goals} and row \
         {goals_row}, which makes {}. No move makes an odd sum even, or an even one odd.",
        own + row,
        goals + goals_row
    )
}

impl Board {
    /// How many pairs of tiles have the higher one first, in reading order.
    pub fn inversions(&self) -> usize {
        let tiles = self.tiles();
        let lower_after = |cell: usize| {
            tiles[cell..].iter().filter(|&&later| later != GAP && later < tiles[cell]).count()
        };
        (0..tiles.len()).map(lower_after).sum()
    }
}

/// The gap's row, counted from 1 at the top.
fn gap_row(board: &Board) -> usize {
    board.size().row_col(board.gap()).0 + 1
}
