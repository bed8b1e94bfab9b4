use std::time::{Duration, Instant};

use ninefold_solve::{Flow, Job, SLICE};

use crate::output::Output;

/// The time that one board may take. Jobs have no clock, so they are stepped here.
pub struct Clock<'a> {
    started: Instant,
    limit: Duration,
    output: &'a mut Output,
}

impl<'a> Clock<'a> {
    pub fn start(limit: Duration, output: &'a mut Output) -> Self {
        Self { started: Instant::now(), limit, output }
    }

    /// Steps `job`, at least once, until it is done or the board's time is up. On a terminal, the
    /// message of its reply stands beside a progress bar.
    pub fn run(&mut self, job: &mut dyn Job) -> Flow {
        while job.step(SLICE) == Flow::Working {
            let elapsed = self.started.elapsed();
            if elapsed >= self.limit {
                return Flow::Working;
            }
            self.output.progress(elapsed.div_duration_f64(self.limit), || job.reply().message);
        }
        Flow::Done
    }
}
