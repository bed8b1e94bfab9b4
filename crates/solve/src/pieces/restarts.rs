//! A second way to a first solution.

use ninefold_core::Random;
use ninefold_core::pieces::Board;

use super::backtracker::{BacktrackEvent, Backtracker};

/// How many events a short search takes, and how many of the full search's lie between two.
const EVENTS: u64 = 50_000;
const INTERVAL: u64 = 1 << 17;

/// Short searches in random orders, beside a full one.
///
/// On a large board with countless solutions, a full search can still spend for ever below one
/// early choice that left it pieces which don't go together. Starting afresh gets past that.
pub(super) struct RandomRestarts {
    set: Board,
    random: Random,
    has_succeeded: bool,
}

impl RandomRestarts {
    pub(super) fn new(set: &Board) -> Self {
        Self { set: set.clone(), random: Random::from_seed("restarts"), has_succeeded: false }
    }

    /// Whether it is time for a short search, when the full search has had so many events.
    #[inline]
    pub(super) fn is_due(&self, events: u64) -> bool {
        events.is_multiple_of(INTERVAL) && !self.has_succeeded
    }

    /// Makes one short search.
    #[cold]
    pub(super) fn try_once(&mut self) -> Option<Board> {
        let mut search = Backtracker::scrambled(&self.set, &mut self.random);
        for _ in 0..EVENTS {
            if search.advance() == BacktrackEvent::Exhausted || search.is_full() {
                break;
            }
        }
        self.has_succeeded = search.is_full();
        search.solution()
    }
}
