//! The words for what the solvers answer. Each game's own are in a file beside this one.

mod class;
mod lightup;
mod pieces;
mod puzzler;
mod sliding;

use ninefold_core::sliding::Sliding;
use ninefold_core::{Game, Size};
use ninefold_protocol::{Explanation, Failure, Progress, SolveResult, Unsolvable};

use crate::{Words, in_english, t};
pub use class::with_failures_told;

impl Words for SolveResult {
    fn words(&self) -> String {
        match self {
            Self::Searching(progress) => progress.words(),
            Self::Solved(solution) => solution.explanation.words(),
            Self::Unsolvable(reason) => reason.words(),
        }
    }
}

impl Words for Explanation {
    fn words(&self) -> String {
        match self {
            Self::Sliding(explanation) => explanation.words(),
            Self::Puzzler(explanation) => explanation.words(),
            Self::LightUp(explanation) => explanation.words(),
            Self::Pieces(explanation) => explanation.words(),
        }
    }
}

/// A search that has only started has none.
impl Words for Progress {
    fn words(&self) -> String {
        match self {
            Self::Started => String::new(),
            Self::NoSolutionYet => t!("solver-no-solution-yet").into(),
            Self::NoStepYet => t!("solver-no-step-yet").into(),
            Self::NotRuledOut => t!("solver-not-ruled-out").into(),
            Self::Tries(tries) => t!("solver-tries", tries),
        }
    }
}

impl Words for Unsolvable {
    fn words(&self) -> String {
        match self {
            Self::NoSolution => t!("solver-no-solution").into(),
            Self::Parity(position) => {
                let parity = position.read_as::<Sliding>().ok().and_then(|it| it.why_unsolvable());
                parity.map_or_else(|| Self::NoSolution.words(), |parity| parity.words())
            }
            Self::SingleMarble => t!("solver-single-marble").into(),
            Self::AlwaysStuck => t!("solver-always-stuck").into(),
            Self::TooFewPairs { pairs, seams } => t!("solver-too-few-pairs", pairs, seams),
            Self::NoArrangement => t!("solver-no-arrangement").into(),
        }
    }
}

impl Words for Failure {
    fn words(&self) -> String {
        match self {
            Self::NotLoaded => t!("solver-not-loaded").into(),
            Self::Crashed(detail) => t!("solver-crashed", detail = in_english(detail)),
            Self::WrongReply => t!("solver-wrong-reply").into(),
            Self::Refused(detail) => in_english(detail),
            Self::NoSolver { game } => {
                t!("solver-missing", title = Game::named(game).map_or(game.clone(), Game::words))
            }
            Self::WrongKnownMoves => t!("solver-wrong-known-moves").into(),
            Self::NotWon => t!("solver-not-won").into(),
            &Self::NoBoardInBand { rows, cols } => {
                t!("solver-no-board", size = Size::new(rows, cols))
            }
            Self::NoBoardAtDistance { distance } => {
                t!("solver-no-board-at-distance", moves = distance)
            }
            &Self::NoPuzzleOfDifficulty { difficulty, rows, cols } => {
                t!("solver-no-puzzle", difficulty = difficulty.name(), size = Size::new(rows, cols))
            }
        }
    }
}
