//! A student's heuristic for the 8-Puzzle, as its value for every position that can reach the goal.

use std::fmt;
use std::str::FromStr;

use ninefold_core::sliding::textbook::Cost;
use ninefold_core::sliding::{Board, GAP};
use ninefold_core::{Refusal, Size, refuse};

use super::state::grouped;
use crate::sliding::permutation::rank_of;

/// How many orders of the eight tiles can reach the goal, wherever the gap is.
const ORDERS: usize = 20_160;

/// The values may be anything: fractional, negative, too high or inconsistent.
///
/// As text it is the goal, a line end, and the values with commas between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnHeuristic {
    goal: Board,
    /// In the order of [`index`].
    values: Vec<Cost>,
}

/// Positions go by the gap's cell, then by their tiles in dictionary order. Of each two orders in
/// that, which differ by a swap of the last tiles, exactly one can reach the goal.
fn index(board: &[u8]) -> usize {
    let gap = board.iter().take_while(|&&tile| tile != GAP).count();
    let tiles: [u8; 8] = std::array::from_fn(|at| board[at + usize::from(at >= gap)]);
    gap * ORDERS + rank_of(&tiles) / 2
}

impl OwnHeuristic {
    /// The only size that it is for.
    pub const SIZE: Size = Size { rows: 3, cols: 3 };

    const POSITIONS: usize = 9 * ORDERS;

    /// The heuristic with these `values`: one for each position that can reach `goal`, in any order.
    pub fn new<'a>(
        goal: &Board,
        values: impl IntoIterator<Item = (&'a Board, f64)>,
    ) -> Result<Self, Refusal> {
        let mut found = vec![None; Self::POSITIONS];
        for (board, value) in values {
            if [board.size(), goal.size()] != [Self::SIZE; 2] {
                refuse!("The lab takes a heuristic only for 3×3 boards.");
            }
            let Some(cost) = Cost::nearest(value) else {
                let most = grouped(Cost::LARGEST_VALUE.into());
                refuse!(
                    "The lab takes values from -{most} to {most}, but h is {value:e} for {board}."
                );
            };
            found[index(board.tiles())] = Some(cost);
        }
        Self::whole(goal.clone(), found.into_iter().flatten().collect())
    }

    fn whole(goal: Board, values: Vec<Cost>) -> Result<Self, Refusal> {
        if goal.size() != Self::SIZE || values.len() != Self::POSITIONS {
            let [all, given] = [Self::POSITIONS, values.len()].map(|it| grouped(it as u64));
            refuse!("The lab needs h for all {all} positions of a 3×3, but has it for {given}.");
        }
        Ok(Self { goal, values })
    }

    /// The position that it estimates the moves to.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The value of a position that can reach the goal.
    pub(super) fn value(&self, board: &[u8]) -> Cost {
        self.values[index(board)]
    }
}

impl fmt::Display for OwnHeuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<String> = self.values.iter().map(Cost::to_string).collect();
        write!(f, "{}\n{}", self.goal, values.join(","))
    }
}

impl FromStr for OwnHeuristic {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (goal, values) = text.split_once('\n').unwrap_or((text, ""));
        let values = values.split(',').map_while(|value| Cost::nearest(value.parse().ok()?));
        Self::whole(goal.parse()?, values.collect())
    }
}
