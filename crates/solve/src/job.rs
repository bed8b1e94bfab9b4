use ninefold_protocol::{Failure, News, Request};

/// A budget that takes about a millisecond.
pub const SLICE: u64 = 20_000;

/// Any job that finds an `F`.
pub type BoxedJob<F> = Box<dyn Job<Finding = F>>;

/// A job, or why it can't begin.
pub(crate) type Started<F> = Result<BoxedJob<F>, Failure>;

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
    /// What it looks for.
    type Finding;

    /// Does about `budget` units of work. A unit is a node of a quick search, some 50 ns; costlier
    /// nodes count as several. How the work is cut into steps doesn't change the final answer.
    fn step(&mut self, budget: u64) -> Flow;

    /// The best answer so far.
    fn finding(&self) -> Self::Finding;

    /// The request for one more job that would help with this one, once the work has proved hard.
    /// This job should then hear its helpers' [`news`](Self::news), and they should hear its own.
    /// It still ends if they never begin, or stop early.
    fn helper(&mut self) -> Option<Request> {
        None
    }

    /// What the jobs that share the work should know.
    fn news(&self) -> Option<News> {
        None
    }

    /// Learns from a job that shares the work.
    fn hear(&mut self, _news: &News) {}

    /// Keeps to about so many `bytes` from now on, at the cost of a narrower search. A job that
    /// needs little, or whose answer must be the same on every machine, takes no notice.
    fn limit_memory(&mut self, _bytes: usize) {}

    /// Steps until the answer is final.
    fn finish(&mut self) {
        while self.step(SLICE) == Flow::Working {}
    }
}

/// A job whose answer took no search.
pub(crate) struct Finished<F>(pub F);

impl<F: Clone> Job for Finished<F> {
    type Finding = F;

    fn step(&mut self, _budget: u64) -> Flow {
        Flow::Done
    }

    fn finding(&self) -> F {
        self.0.clone()
    }
}

/// The work of `job`, with the finding that `read` takes from it.
pub(crate) fn mapped<J, F>(job: Box<J>, read: fn(&J) -> F) -> BoxedJob<F>
where
    J: Job + ?Sized + 'static,
    F: 'static,
{
    Box::new(Mapped { job, read })
}

struct Mapped<J: ?Sized, F> {
    job: Box<J>,
    read: fn(&J) -> F,
}

impl<J: Job + ?Sized, F> Job for Mapped<J, F> {
    type Finding = F;

    fn step(&mut self, budget: u64) -> Flow {
        self.job.step(budget)
    }

    fn finding(&self) -> F {
        (self.read)(&self.job)
    }

    fn helper(&mut self) -> Option<Request> {
        self.job.helper()
    }

    fn news(&self) -> Option<News> {
        self.job.news()
    }

    fn hear(&mut self, news: &News) {
        self.job.hear(news);
    }

    fn limit_memory(&mut self, bytes: usize) {
        self.job.limit_memory(bytes);
    }
}
