use std::fmt::{self, Display};

use ninefold_core::MinimumBounds;
use serde::{Deserialize, Serialize};

use crate::lightup::LightUpExplanation;
use crate::pieces::PiecesExplanation;
use crate::puzzler::PuzzlerExplanation;
use crate::sliding::SlidingExplanation;
use crate::unsolvable::Unsolvable;

/// What a search for a solution or a hint has come to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SolveResult {
    /// It has no answer yet, or found none within its limits.
    Searching(Progress),
    /// It has an answer, which it may yet improve.
    Solved(Solution),
    /// It has proved that there is none.
    Unsolvable(Unsolvable),
}

impl SolveResult {
    /// What it shows of the fewest moves that solve a sliding puzzle.
    pub fn bounds(&self) -> MinimumBounds {
        let Some(solution) = self.solution() else { return MinimumBounds::UNKNOWN };
        let least = match solution.explanation {
            _ if solution.is_best => solution.length(),
            Explanation::Sliding(SlidingExplanation::Bounds { bound, .. }) => bound,
            _ => 0,
        };
        MinimumBounds { least, most: solution.length() }
    }

    /// The answer, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        if let Self::Solved(solution) = self { Some(solution) } else { None }
    }
}

impl Default for SolveResult {
    fn default() -> Self {
        Self::Searching(Progress::Started)
    }
}

impl Display for SolveResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Searching(progress) => progress.fmt(f),
            Self::Solved(solution) => solution.explanation.fmt(f),
            Self::Unsolvable(reason) => reason.fmt(f),
        }
    }
}

/// The moves of a solution or a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// With spaces between them. A hint has one step, or a whole line for later hints to keep to.
    pub moves: String,
    /// Whether it is proved that no solution is better.
    pub is_best: bool,
    /// The cells that a hint speaks of, beginning with those that its moves are on.
    pub cells: Vec<usize>,
    /// What the player is told.
    pub explanation: Explanation,
}

impl Solution {
    /// How many moves it has.
    pub fn length(&self) -> usize {
        self.moves.split_ascii_whitespace().count()
    }
}

/// What a game's solver says of a [`Solution`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant is named after its game")]
pub enum Explanation {
    Sliding(SlidingExplanation),
    Puzzler(PuzzlerExplanation),
    LightUp(LightUpExplanation),
    Pieces(PiecesExplanation),
}

impl Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sliding(explanation) => explanation.fmt(f),
            Self::Puzzler(explanation) => explanation.fmt(f),
            Self::LightUp(explanation) => explanation.fmt(f),
            Self::Pieces(explanation) => explanation.fmt(f),
        }
    }
}

/// How far a search without an answer has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    /// There is nothing to say, and it displays as nothing.
    Started,
    /// It is looking for a solution.
    NoSolutionYet,
    /// It is looking for a hint.
    NoStepYet,
    /// It is looking for a way to clear the board.
    NotRuledOut,
    /// It has placed a piece so often.
    Tries(u64),
}

impl Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started => Ok(()),
            Self::NoSolutionYet => write!(f, "No solution has turned up yet."),
            Self::NoStepYet => write!(f, "No step has turned up yet."),
            Self::NotRuledOut => write!(f, "Clearing isn't ruled out."),
            Self::Tries(tries) => write!(f, "No solution has been found in {tries} tries."),
        }
    }
}
