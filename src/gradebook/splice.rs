use super::book::{Delivery, Gradebook, Report, Standing};
use super::ledger::Ledger;
use super::state::State;

/// After how many milliseconds a host that hasn't answered is asked again.
const ASK_AFTER: f64 = 2000.0;

/// How often it is asked before it is taken to keep no state.
const QUESTIONS: usize = 5;

/// The page around the frame, which may speak SPLICE.
pub trait SpliceHost {
    /// Sends `SPLICE.getState`. A reply, if one comes, goes to [`Splice::hear`].
    fn ask_state(&self);
    /// Sends `SPLICE.reportScoreAndState`, with the state's best marks as the score.
    fn report(&self, state: &State);
}

/// One visit to a frame in a page that may speak SPLICE.
///
/// Until the host has answered, it may have any marks. So it is sent full marks at once, lesser ones
/// only after a long wait, and unfinished work never.
pub struct Splice<'a, H> {
    host: H,
    ledger: Ledger<'a>,
    /// How often the host was asked.
    asked: usize,
    /// Until when its answer to the last question is waited for.
    waits_until: Option<f64>,
    /// The state that the host has, as far as is known.
    told: Option<State>,
}

impl<'a, H: SpliceHost> Splice<'a, H> {
    /// Asks the host for the old state.
    pub fn open(host: H, ledger: Ledger<'a>, now: f64) -> Self {
        let mut splice = Self { host, ledger, asked: 0, waits_until: None, told: None };
        splice.wake(now);
        splice
    }

    /// Takes the host's reply, however late it is. It may name no `student`.
    pub fn hear(&mut self, student: &str, kept: State) {
        self.ledger.hear(student, &kept);
        self.waits_until = None;
        self.told.get_or_insert(kept);
        self.send();
    }

    fn send(&mut self) {
        let state = self.ledger.state();
        let may_send = match (self.ledger.greeting(), self.waits_until) {
            (Some(_), _) => true,
            (None, Some(_)) => state.best == Some(100),
            (None, None) => state.best.is_some(),
        };
        let is_told = |told: &State| (&told.save, told.best) == (&state.save, state.best);
        if may_send && !self.told.as_ref().is_some_and(is_told) {
            self.host.report(state);
            self.told = Some(state.clone());
        }
    }
}

impl<H: SpliceHost> Gradebook for Splice<'_, H> {
    fn standing(&self) -> Standing {
        let (greeting, best) = (self.ledger.greeting(), self.ledger.state().best);
        let delivery = match (greeting, best) {
            (Some(_), Some(_)) => Delivery::Passed,
            (None, _) if self.asked > 1 => Delivery::Nowhere,
            _ => Delivery::Pending,
        };
        let owns_saves = greeting.is_some_and(|greeting| !greeting.student.is_empty());
        Standing { greeting: greeting.cloned(), best, delivery, owns_saves, ..Standing::default() }
    }

    fn room(&self) -> usize {
        usize::MAX
    }

    fn report(&mut self, report: Report, _now: f64) {
        self.ledger.take(report);
        self.send();
    }

    fn alarm(&self) -> Option<f64> {
        self.waits_until
    }

    fn wake(&mut self, now: f64) {
        self.waits_until = None;
        if self.ledger.greeting().is_none() && self.asked < QUESTIONS {
            self.host.ask_state();
            self.asked += 1;
            self.waits_until = Some(now + ASK_AFTER);
        }
        self.send();
    }

    fn leave(&mut self, _now: f64, _may_return: bool) {}
}
