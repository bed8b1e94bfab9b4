use ninefold_protocol::puzzler::{LastWinnable, PuzzlerExplanation};

use crate::{Words, t};

impl Words for PuzzlerExplanation {
    fn words(&self) -> String {
        match self {
            Self::Clears(score) => t!("solver-clears", score),
            Self::BestFound(score) => t!("solver-best-found", score),
            Self::BestPossible(score) => t!("solver-best-possible", score),
        }
    }
}

impl Words for LastWinnable {
    fn words(&self) -> String {
        match self {
            Self::Unknown => t!("solver-winnable-unknown").into(),
            Self::Never => t!("solver-winnable-never").into(),
            Self::Found { moves_back, .. } => t!("solver-winnable", moves = moves_back),
        }
    }
}
