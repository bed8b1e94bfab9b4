use super::interface::{CoursePlatform, Delivery, GradebookStatus, Report};
use super::platform_state::PlatformState;
use super::student_work::StudentWork;

/// After how many milliseconds a host that hasn't answered is asked again.
const ASK_AFTER: f64 = 2000.0;

/// How often it is asked before it is taken to keep no state.
const QUESTIONS: usize = 5;

/// The page around the frame, which may speak SPLICE.
pub trait SpliceHost {
    /// Sends `SPLICE.getState`. A reply, if one comes, goes to [`Splice::hear`].
    fn ask_state(&self);
    /// Sends `SPLICE.reportScoreAndState`, with the state's best marks as the score.
    fn report(&self, state: &PlatformState);
}

/// One visit to a frame in a page that may speak SPLICE.
///
/// Until the host has answered, it may have any marks. So it is sent full marks at once, lesser ones
/// only after a long wait, and unfinished work never.
pub struct Splice<'a, H> {
    host: H,
    work: StudentWork<'a>,
    asked: usize,
    /// Until when its answer to the last question is waited for.
    waits_until: Option<f64>,
    /// The state that the host has, as far as is known.
    told: Option<PlatformState>,
}

impl<'a, H: SpliceHost> Splice<'a, H> {
    /// Asks the host for the old state.
    pub fn open(host: H, work: StudentWork<'a>, now: f64) -> Self {
        let mut splice = Self { host, work, asked: 0, waits_until: None, told: None };
        splice.wake(now);
        splice
    }

    /// Takes the host's reply, however late it is. It may name no `student`.
    pub fn hear(&mut self, student: &str, kept: PlatformState) {
        self.work.hear(student, &kept);
        self.waits_until = None;
        self.told.get_or_insert(kept);
        self.send();
    }

    fn send(&mut self) {
        let state = self.work.state();
        let may_send = match (self.work.handshake(), self.waits_until) {
            (Some(_), _) => true,
            (None, Some(_)) => state.best == Some(100),
            (None, None) => state.best.is_some(),
        };
        let is_told = |told: &PlatformState| (&told.save, told.best) == (&state.save, state.best);
        if may_send && !self.told.as_ref().is_some_and(is_told) {
            self.host.report(state);
            self.told = Some(state.clone());
        }
    }
}

impl<H: SpliceHost> CoursePlatform for Splice<'_, H> {
    fn status(&self) -> GradebookStatus {
        let (handshake, best) = (self.work.handshake(), self.work.state().best);
        let delivery = match (handshake, best) {
            (Some(_), Some(_)) => Delivery::Passed,
            (None, _) if self.asked > 1 => Delivery::Nowhere,
            _ => Delivery::Pending,
        };
        let owns_saves = handshake.is_some_and(|handshake| !handshake.student.is_empty());
        let handshake = handshake.cloned();
        GradebookStatus { handshake, best, delivery, owns_saves, ..GradebookStatus::default() }
    }

    fn room(&self) -> usize {
        usize::MAX
    }

    fn report(&mut self, report: Report, _now: f64) {
        self.work.take(report);
        self.send();
    }

    fn alarm(&self) -> Option<f64> {
        self.waits_until
    }

    fn wake(&mut self, now: f64) {
        self.waits_until = None;
        if self.work.handshake().is_none() && self.asked < QUESTIONS {
            self.host.ask_state();
            self.asked += 1;
            self.waits_until = Some(now + ASK_AFTER);
        }
        self.send();
    }

    fn leave(&mut self, _now: f64, _may_return: bool) {}
}
