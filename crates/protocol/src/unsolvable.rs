use std::fmt;

use ninefold_core::sliding::Sliding;
use serde::{Deserialize, Serialize};

use crate::position::PositionText;

/// Why a puzzle can't be won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unsolvable {
    /// A search has ruled out every solution.
    NoSolution,
    /// This sliding board and its goal differ in parity. The rules count the inversions.
    Parity(PositionText),
    /// A colour has one marble, which nothing can remove.
    SingleMarble,
    /// No order of moves removes all the marbles.
    AlwaysStuck,
    /// The halves of pictures on the pieces make fewer pairs than the board has seams.
    TooFewPairs {
        /// How many they make.
        pairs: usize,
        /// How many are needed.
        seams: usize,
    },
    /// No arrangement of the pieces matches at every seam.
    NoArrangement,
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution => write!(f, "This puzzle has no solution."),
            Self::Parity(position) => {
                match position.read_as::<Sliding>().ok().and_then(|it| it.why_unsolvable()) {
                    Some(reason) => reason.fmt(f),
                    None => Self::NoSolution.fmt(f),
                }
            }
            Self::SingleMarble => {
                write!(f, "The board can't be cleared from here: one colour has a single marble.")
            }
            Self::AlwaysStuck => {
                write!(f, "The board can't be cleared from here: every order of moves gets stuck.")
            }
            Self::TooFewPairs { pairs, seams } => write!(
                f,
                "These pieces can't be solved: the board has {seams} seams, but their tops and \
                 bottoms pair up for only {pairs}."
            ),
            Self::NoArrangement => write!(
                f,
                "These pieces can't be solved: every arrangement has a seam that doesn't match."
            ),
        }
    }
}
