//! A solver's jobs have no clock, so they are stepped here.

use std::fmt::Display;
use std::time::{Duration, Instant};

use ninefold_protocol::Problem;
use ninefold_solve::{Flow, Job};

use super::helper_threads::HelperThreads;
use super::interrupt;
use super::memory::step_within_memory;
use crate::output::Output;

/// Runs the jobs for one board, within that board's time limit.
pub struct JobRunner<'a> {
    started: Instant,
    limit: Duration,
    /// How many more slices of work may be done.
    slices: u64,
    /// How many cores the whole command may use.
    cores: usize,
    pub output: &'a Output,
}

impl<'a> JobRunner<'a> {
    pub fn start(limit: Duration, cores: usize, output: &'a Output) -> Self {
        Self { started: Instant::now(), limit, slices: u64::MAX, cores, output }
    }

    /// A runner that is bounded by work and has no clock, so a busy machine gives the same marks.
    pub fn for_marks(output: &'a Output) -> Self {
        Self { slices: Problem::EFFORT.into(), ..Self::start(Duration::MAX, 1, output) }
    }

    /// Does `work` that isn't taken from the board's time.
    pub fn untimed(&mut self, work: impl FnOnce()) {
        let paused = Instant::now();
        work();
        self.started += paused.elapsed();
    }

    /// Steps `job`, at least once, until it is done or the board's time is up. Free cores help if it
    /// is hard. On a terminal, its finding stands beside a progress bar.
    pub fn run(&mut self, job: &mut impl Job<Finding: Display>) -> Flow {
        self.run_with(job, |_| ())
    }

    /// The same, calling `between` between steps, with the time that is left.
    pub fn run_with(
        &mut self,
        job: &mut impl Job<Finding: Display>,
        mut between: impl FnMut(Duration),
    ) -> Flow {
        let mut helpers = HelperThreads::new(self.cores);
        while step_within_memory(job) == Flow::Working {
            helpers.exchange(job);
            let elapsed = self.started.elapsed();
            self.slices = self.slices.saturating_sub(1);
            if elapsed >= self.limit || self.slices == 0 || interrupt::has_come() {
                return Flow::Working;
            }
            between(self.limit - elapsed);
            self.output
                .progress(elapsed.div_duration_f64(self.limit), || job.finding().to_string());
        }
        Flow::Done
    }
}

/// Reads the value of a `--time` flag.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.ok_or("it must be a number of seconds, such as 10 or 0.5")
}
