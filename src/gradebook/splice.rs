use super::book::{Gradebook, Greeting, Report};

/// How many milliseconds the host may take to give back the old state.
const PATIENCE: f64 = 2000.0;

/// Stands for the save in a report that has none.
const NO_SAVE: &str = "-";

/// The page around the frame, which may speak SPLICE.
pub trait SpliceHost {
    /// Sends `SPLICE.getState`. The reply, if one comes, goes to [`Splice::hear`].
    fn ask_state(&self);
    /// Sends `SPLICE.reportScoreAndState`, with a score from 0 to 1.
    fn report(&self, score: f64, save: &str);
}

/// What the host has kept from earlier visits. Any of it may be empty.
#[derive(Clone, Debug, Default)]
pub struct KeptState {
    /// The save.
    pub save: String,
    /// The best score that was reported.
    pub score: f64,
    /// The student's id.
    pub student: String,
}

/// One visit to a frame in a page that may speak SPLICE.
///
/// Nothing is reported before the old state is known, or a reload would lower the grade.
pub struct Splice<H> {
    host: H,
    /// Until when the host's reply is waited for. It is `None` once the wait is over.
    waits_until: Option<f64>,
    greeting: Greeting,
    best: f64,
    /// The save to report, once there is work to report.
    latest: Option<String>,
}

impl<H: SpliceHost> Splice<H> {
    /// Asks the host for the old state.
    pub fn open(host: H, now: f64) -> Self {
        host.ask_state();
        let waits_until = Some(now + PATIENCE);
        Self { host, waits_until, greeting: Greeting::default(), best: 0.0, latest: None }
    }

    /// Takes the host's reply, however late it is.
    pub fn hear(&mut self, KeptState { save, score, student }: KeptState) {
        self.best = self.best.max(score.clamp(0.0, 1.0));
        self.greeting = Greeting { save, student };
        self.waits_until = None;
        self.send();
    }

    fn send(&self) {
        if let (None, Some(save)) = (self.waits_until, &self.latest) {
            self.host.report(self.best, save);
        }
    }
}

impl<H: SpliceHost> Gradebook for Splice<H> {
    fn greeting(&self) -> Greeting {
        self.greeting.clone()
    }

    fn room(&self) -> usize {
        usize::MAX
    }

    fn owns_saves(&self) -> bool {
        false
    }

    fn report(&mut self, report: Report, _now: f64) {
        if let Some(marks) = report.marks {
            self.best = self.best.max(marks as f64 / 100.0);
        }
        let kept = if self.greeting.save.is_empty() { NO_SAVE } else { &self.greeting.save };
        self.latest = report.save.or(self.latest.take()).or_else(|| Some(kept.into()));
        self.send();
    }

    fn alarm(&self) -> Option<f64> {
        self.waits_until
    }

    fn wake(&mut self, _now: f64) {
        self.waits_until = None;
        self.send();
    }

    fn leave(&mut self, _now: f64) {}
}
