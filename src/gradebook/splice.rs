use super::interface::{CoursePlatform, Delivery, GradebookStatus, Report};
use super::platform_state::PlatformState;
use super::student_work::StudentWork;

/// After how many milliseconds a host that hasn't answered is asked again.
const ASK_AFTER: f64 = 2000.0;

/// How often it is asked when the page opens.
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
/// Until the host has answered, it may have any marks. So until then it is sent nothing but full marks.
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
        self.work.hear(student, &kept, usize::MAX);
        self.waits_until = None;
        self.told.get_or_insert(kept);
        self.send();
    }

    fn send(&mut self) {
        let state = self.work.state();
        let may_send = self.work.handshake().is_some() || state.best == Some(100);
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
            (None, _) if self.asked > 1 || best.is_some() => Delivery::Nowhere,
            _ => Delivery::Pending,
        };
        let owns_saves = handshake.is_some_and(|handshake| !handshake.student.is_empty());
        let handshake = handshake.cloned();
        GradebookStatus { handshake, best, delivery, owns_saves, ..GradebookStatus::default() }
    }

    fn report(&mut self, report: Report, _now: f64) {
        let before = self.work.state().best;
        self.work.take(report);
        // A host that wasn't listening when the page opened may be by now.
        if self.work.handshake().is_none() && self.work.state().best > before {
            self.host.ask_state();
        }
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
    }

    fn leave(&mut self, _now: f64, _may_return: bool) {}

    fn remove_copy(&mut self) {
        self.work.remove_copy();
    }
}
