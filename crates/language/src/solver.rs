//! The words for what the solvers answer.

use ninefold_protocol::lightup::LightUpExplanation;
use ninefold_protocol::pieces::{PiecesExplanation, SolutionCounts};
use ninefold_protocol::puzzler::{LastWinnable, PuzzlerExplanation};
use ninefold_protocol::sliding::SlidingExplanation;
use ninefold_protocol::{Explanation, Failure, Progress, SolveResult, Unsolvable};

use crate::Words;

macro_rules! still_english {
    ($($type:ty),+) => {$(
        impl Words for $type {
            fn words(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

still_english!(
    ninefold_core::MoveError,
    Explanation,
    Failure,
    Progress,
    SolveResult,
    Unsolvable,
    LightUpExplanation,
    PiecesExplanation,
    SolutionCounts,
    LastWinnable,
    PuzzlerExplanation,
    SlidingExplanation
);
