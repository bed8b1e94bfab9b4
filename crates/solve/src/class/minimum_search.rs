//! The search for a board's minimum, which goes only as far as one record's marks need.

use ninefold_core::MinimumBounds;
use ninefold_protocol::{Failure, Problem, SolveResult};

use crate::games::start_solve;
use crate::job::{BoxedJob, Flow};

/// How many times less work the first look has than the full search.
const FIRST_LOOK: u32 = 20;

/// How far the searches on a board have come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    FirstLook,
    FullSearch,
    Ended,
}

/// What is known of a board, which serves every record of it.
#[derive(Clone, Copy)]
pub(super) struct BoardKnowledge {
    pub bounds: MinimumBounds,
    stage: Stage,
}

impl BoardKnowledge {
    pub const NONE: Self = Self { bounds: MinimumBounds::UNKNOWN, stage: Stage::FirstLook };

    pub fn of_minimum(moves: usize) -> Self {
        Self { bounds: MinimumBounds::exactly(moves), stage: Stage::Ended }
    }
}

/// A first look, which proves most minimums that are within reach, and then the full search until
/// the marks are settled.
///
/// Both take the steps of the student's page, and bounds only narrow. So the marks are those of the
/// full search, wherever it is stopped.
pub(super) struct MinimumSearch {
    problem: Problem,
    effort: u32,
    pub known: BoardKnowledge,
    job: Option<BoxedJob<SolveResult>>,
}

impl MinimumSearch {
    pub fn new(problem: Problem, effort: u32, known: BoardKnowledge) -> Self {
        Self { problem, effort, known, job: None }
    }

    /// Searches on, unless what is known `settles` the marks.
    pub fn step(
        &mut self,
        budget: u64,
        settles: impl Fn(MinimumBounds) -> bool,
    ) -> Result<Flow, Failure> {
        let BoardKnowledge { bounds, stage } = &mut self.known;
        let (effort, next) = match stage {
            Stage::FirstLook => (self.effort / FIRST_LOOK, Stage::FullSearch),
            Stage::FullSearch if !settles(*bounds) => (self.effort, Stage::Ended),
            Stage::FullSearch | Stage::Ended => return Ok(Flow::Done),
        };
        let job = match &mut self.job {
            Some(job) => job,
            none => {
                none.insert(start_solve(&Problem { effort: Some(effort), ..self.problem.clone() })?)
            }
        };
        let flow = job.step(budget);
        *bounds = bounds.and(job.finding().bounds());
        if flow == Flow::Done {
            (*stage, self.job) = (next, None);
        }
        Ok(Flow::Working)
    }
}
