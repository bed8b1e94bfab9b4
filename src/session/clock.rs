use ninefold_core::GameState;

use super::timeline::Timeline;

/// The game's stopwatch. A round holds the time up to its last change, and this holds the rest.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Clock {
    running_since: Option<f64>,
}

impl Clock {
    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// The milliseconds that `round` has taken by `now`.
    pub fn elapsed(self, round: &GameState, now: f64) -> usize {
        round.elapsed.saturating_add(self.running_since.map_or(0, |since| (now - since) as usize))
    }

    pub(super) fn start(&mut self, now: f64) {
        self.running_since.get_or_insert(now);
    }

    pub(super) fn stop(&mut self) {
        self.running_since = None;
    }

    /// Moves the time that has passed into the round, where it is saved.
    pub(super) fn record(&mut self, timeline: &mut Timeline, now: f64) {
        if let Some(since) = &mut self.running_since {
            let passed = (now - *since) as usize;
            *since += passed as f64;
            let round = timeline.round_mut();
            round.elapsed = round.elapsed.saturating_add(passed);
        }
    }
}
