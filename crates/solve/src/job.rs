use ninefold_core::{Game, Params, Refusal, Reply};
use ninefold_protocol::{Problem, Question, Request};

/// A budget that takes about a millisecond.
pub const SLICE: u64 = 20_000;

/// A job, or why it can't begin.
pub(crate) type Started = Result<Box<dyn Job>, Refusal>;

/// The jobs of one game's solver.
pub(crate) struct Tasks {
    pub game: &'static Game,
    /// Starts the job that a request asks for.
    pub start: fn(request: &Params) -> Started,
}

/// The request for the helper at `seat`, which works on `problem` too.
pub(crate) fn helper_request(game: &'static Game, problem: Problem, seat: usize) -> Params {
    Request::solve(game, problem).to_params().with("seat", seat)
}

/// A job's number among those that share some work: 0 unless it is a [helper](Job::helper).
pub(crate) fn seat(params: &Params) -> Result<usize, Refusal> {
    Ok(params.number("seat", 0..=u16::MAX.into())?.unwrap_or(0))
}

/// Whether a job has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Another step may improve the answer.
    Working,
    /// The answer is final.
    Done,
}

/// Long work that can stop and go on.
///
/// A job has no clock. Its caller steps it for as long as it likes and then takes the best answer
/// so far, which gives progress, time limits and cancelling alike.
pub trait Job {
    /// Does about `budget` units of work. A unit is a node of a quick search, some 50 ns; costlier
    /// nodes count as several. How the work is cut into steps doesn't change the final answer.
    fn step(&mut self, budget: u64) -> Flow;

    /// The best answer so far.
    fn reply(&self) -> Reply;

    /// The request for one more job that would help with this one, once the work has proved hard.
    /// This job should then [`hear`](Self::hear) its helpers' replies, and they should hear its own.
    /// It still ends if they never begin, or stop early.
    #[doc(hidden)]
    fn helper(&mut self) -> Option<Params> {
        None
    }

    /// Learns from the reply of a job that shares the work.
    #[doc(hidden)]
    fn hear(&mut self, _reply: &Reply) {}

    /// Steps until the answer is final.
    fn finish(&mut self) {
        while self.step(SLICE) == Flow::Working {}
    }
}

/// An answer that took no search is a job that is done.
impl Job for Reply {
    fn step(&mut self, _budget: u64) -> Flow {
        Flow::Done
    }

    fn reply(&self) -> Reply {
        self.clone()
    }
}
