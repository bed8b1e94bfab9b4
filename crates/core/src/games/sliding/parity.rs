//! Why a board can't be solved, by the count that courses teach.

use super::{Board, GAP, Goal};

/// The numbers that show that a board can't reach its goal: one's count is odd, and the other's even.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongParity {
    /// The board's [inversions](Board::inversions).
    pub inversions: usize,
    /// The goal's.
    pub goal_inversions: usize,
    /// The gap's row on the board and in the goal, from 1. It is added in where the columns are even.
    pub gap_rows: Option<(usize, usize)>,
    /// The named goals that the board can reach.
    pub reachable: Vec<Goal>,
}

impl WrongParity {
    /// The numbers of a `board` that can't reach `goal`.
    pub(super) fn new(board: &Board, goal: &Board) -> Self {
        let size = board.size();
        let is_reachable = |other: &Goal| other.board(size).is_ok_and(|to| board.can_reach(&to));
        Self {
            inversions: board.inversions(),
            goal_inversions: goal.inversions(),
            gap_rows: size.cols.is_multiple_of(2).then(|| (gap_row(board), gap_row(goal))),
            reachable: Goal::NAMED.into_iter().filter(is_reachable).collect(),
        }
    }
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
