use ninefold_core::{Game, Params};
use ninefold_protocol::{Dealt, Failure, Problem, SolveResult};

use crate::job::Started;

/// A deal so far: `None` while it is under way.
pub(crate) type Dealing = Result<Option<Dealt>, Failure>;

/// The jobs that every game's solver has.
pub(crate) struct GameSolver {
    pub game: &'static Game,
    pub deal: fn(options: &Params, seed: &str) -> Started<Dealing>,
    /// The `seat` is 0, unless the job is a [helper](crate::Job::helper).
    pub solve: fn(&Problem, seat: usize) -> Started<SolveResult>,
    pub hint: fn(&Problem) -> Started<SolveResult>,
}
