use std::time::{Duration, Instant};

use ninefold_solve::{Flow, Job, SLICE};

use crate::crew::Crew;
use crate::jobs::Jobs;
use crate::output::Output;

/// The time that one board may take. Jobs have no clock, so they are stepped here.
pub struct Clock<'a> {
    started: Instant,
    limit: Duration,
    jobs: Jobs,
    output: &'a mut Output,
}

impl<'a> Clock<'a> {
    pub fn start(limit: Duration, jobs: Jobs, output: &'a mut Output) -> Self {
        Self { started: Instant::now(), limit, jobs, output }
    }

    /// Does `work` that isn't taken from the board's time.
    pub fn pause(&mut self, work: impl FnOnce(&mut Output)) {
        let paused = Instant::now();
        work(self.output);
        self.started += paused.elapsed();
    }

    /// Steps `job`, at least once, until it is done or the board's time is up. Free cores help if it
    /// is hard. On a terminal, the message of its reply stands beside a progress bar.
    pub fn run(&mut self, job: &mut dyn Job) -> Flow {
        self.run_with(job, |_, _| ())
    }

    /// The same, calling `between` between steps, with the time that is left.
    pub fn run_with(
        &mut self,
        job: &mut dyn Job,
        mut between: impl FnMut(Duration, &mut Output),
    ) -> Flow {
        let mut crew = Crew::new(self.jobs.count());
        while job.step(SLICE) == Flow::Working {
            crew.consult(job);
            let elapsed = self.started.elapsed();
            if elapsed >= self.limit {
                return Flow::Working;
            }
            between(self.limit - elapsed, self.output);
            self.output.progress(elapsed.div_duration_f64(self.limit), || job.reply().message);
        }
        Flow::Done
    }
}
