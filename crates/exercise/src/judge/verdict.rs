//! What a test comes to.

use std::fmt;

use ninefold_core::sliding;
use ninefold_solve::sliding::lab::grouped;

use super::{BadReturn, EncodingFault, Replay};
use crate::check::{AnswerFault, HALF_CREDIT, HeuristicReport, Length};
use crate::harness::{PythonFailure, RunFailure};

/// Python counts from 0, so a sentence that names a cell as players do needs this after it.
pub(super) const COUNTING: &str = "This message counts rows and columns from 1.";

/// How a program's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The answer is right.
    Correct,
    /// The answer is wrong, or earns only a part.
    Wrong,
    /// The time ran out.
    Timeout,
    /// The code failed before it had an answer.
    Crashed,
    /// The grader failed or can't tell, so there is no mark.
    Ungraded,
}

impl Outcome {
    /// Its name in the command's JSON.
    pub fn name(self) -> &'static str {
        ["correct", "wrong", "timeout", "crashed", "ungraded"][self as usize]
    }
}

/// The result of one test. It displays as its finding.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// How it ended.
    pub outcome: Outcome,
    /// The share of the test's point that it earns.
    pub credit: f64,
    /// Why.
    pub finding: Finding,
    /// The two ends of what the code printed.
    pub printed: String,
    /// How often `solve` called `moves`, unless it was cut off.
    pub expansions: Option<u64>,
    /// The answer on its board, or the counterexample.
    pub replay: Option<Replay>,
}

impl Verdict {
    /// The line of the student's code that failed, from 1.
    pub fn line(&self) -> Option<usize> {
        match &self.finding {
            Finding::Python { failure, .. } => failure.line,
            _ => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.finding.fmt(f)
    }
}

/// The mean credit of `verdicts`, from 0 to 1. There is none if one of them is ungraded.
pub fn score(verdicts: &[Verdict]) -> Option<f64> {
    let credits = verdicts.iter().map(|it| (it.outcome != Outcome::Ungraded).then_some(it.credit));
    Some(credits.sum::<Option<f64>>()? / verdicts.len().max(1) as f64)
}

/// The reason for a verdict. It displays as sentences.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Finding {
    /// The answer solves the board. A sliding one has its `length`.
    Solved { length: Option<Length> },
    /// It rightly says that there is no solution.
    NoSolution,
    /// It wrongly says so.
    MissedSolution,
    /// It doesn't solve the board.
    Wrong(AnswerFault),
    /// It does, but its `length` isn't `within` so many moves of the minimum.
    TooLong { length: Length, within: usize },
    /// It does, but the `count` of calls of `moves` is over the `bound`.
    TooManyExpansions { count: u64, bound: u64 },
    /// It does, but no search could find so many `moves` with that `count` of calls.
    TooFewExpansions { count: u64, moves: usize },
    /// The value has the wrong form. A heuristic gave it for this `board`.
    BadReturn { value: BadReturn, board: Option<sliding::Board> },
    /// A heuristic gave a number for each position.
    Heuristic(Box<HeuristicReport>),
    /// An encoding was compared with its puzzle.
    Encoding(Option<EncodingFault>),
    /// The code failed: a heuristic's on this `board`.
    Python { failure: PythonFailure, board: Option<sliding::Board> },
    /// The harness gave no reply.
    Run(RunFailure),
    /// The answer could be neither proved nor refuted with the work that marks may take.
    Undecided,
}

impl Finding {
    /// How many moves a sliding solution has, where that was set beside the minimum.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Solved { length: Some(length) } | Self::TooLong { length, .. } => {
                Some(length.moves)
            }
            _ => None,
        }
    }

    pub(super) fn credit(&self) -> f64 {
        match self {
            Self::Solved { .. } | Self::NoSolution | Self::Encoding(None) => 1.0,
            Self::TooLong { .. }
            | Self::TooManyExpansions { .. }
            | Self::TooFewExpansions { .. } => HALF_CREDIT,
            // `return 0` is admissible and consistent, but no work.
            Self::Heuristic(report) if !report.is_constant => {
                report.verdicts().iter().filter(|(is_passed, _)| *is_passed).count() as f64 / 3.0
            }
            _ => 0.0,
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        match self {
            Self::Undecided => Outcome::Ungraded,
            Self::Run(RunFailure::Timeout) => Outcome::Timeout,
            Self::Run(_) | Self::Python { .. } => Outcome::Crashed,
            _ if self.credit() == 1.0 => Outcome::Correct,
            _ => Outcome::Wrong,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let on = |board: &Option<sliding::Board>| {
            board.as_ref().map(|board| format!(" (The board was {board}.)")).unwrap_or_default()
        };
        match self {
            Self::Solved { length: None } => write!(f, "Correct."),
            Self::Solved { length: Some(length) } => write!(f, "Correct. {length}"),
            Self::NoSolution => write!(f, "Correct. The puzzle has no solution."),
            Self::MissedSolution => write!(
                f,
                "Wrong. The function returned None, which says that there is no solution. But this \
                 board has one."
            ),
            Self::Wrong(fault) => write_fault(f, fault),
            Self::TooLong { length, within } => {
                write!(f, "Too long, for half a point. {length} That is more than {within} over.")
            }
            Self::TooManyExpansions { count, bound } => write!(
                f,
                "Too much searching, for half a point. Calls of moves: {}, and the bound is {}.",
                grouped(*count),
                grouped(*bound)
            ),
            Self::TooFewExpansions { count, moves } => write!(
                f,
                "The search wasn't counted, so this earns half a point. Calls of moves: {count}, \
                 but finding this answer takes at least {moves}. Use moves for every expansion."
            ),
            Self::BadReturn { value, board } => write!(f, "Wrong. {value}{}", on(board)),
            Self::Heuristic(report) if report.is_constant => {
                write!(f, "Wrong. h is the same for all boards, so it can't guide a search.")
            }
            Self::Heuristic(report) => f.write_str(&report.verdicts().map(|it| it.1).join(" ")),
            Self::Encoding(None) => {
                write!(f, "Correct. The clauses allow exactly the puzzle's solutions.")
            }
            Self::Encoding(Some(fault)) => write!(f, "Wrong. {fault}"),
            Self::Python { failure, board } => write!(f, "{failure}{}", on(board)),
            Self::Run(failure) => failure.fmt(f),
            Self::Undecided => write!(f, "Not graded: Ninefold can't tell whether this is right."),
        }
    }
}

fn write_fault(f: &mut fmt::Formatter<'_>, fault: &AnswerFault) -> fmt::Result {
    use AnswerFault::{Lights, Seam, StrangePiece};
    match (fault, fault.step()) {
        (Lights { .. } | Seam { .. } | StrangePiece { .. }, _) => {
            write!(f, "Wrong. {fault} {COUNTING}")
        }
        (AnswerFault::Unsolvable(_), _) => write!(f, "Wrong: the answer should be None. {fault}"),
        (_, Some(step)) => write!(f, "Wrong at step {step}. {fault}"),
        (_, None) => write!(f, "Wrong. {fault}"),
    }
}
