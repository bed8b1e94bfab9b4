//! Going to a step, for any search that does the same thing every time.
//!
//! No history is kept. To go back, the search is made anew and run to the step before.

use ninefold_solve::Flow;

use super::time_slicing::for_a_frame;

pub(super) trait Steppable: 'static {
    /// How many steps it has taken.
    fn steps(&self) -> u64;

    /// Works for about a millisecond, and is done at step `last` or at its end. If it `may_pause`,
    /// it is also done at a step that [is notable](Self::is_notable).
    fn work(&mut self, last: u64, may_pause: bool) -> Flow;

    fn has_ended(&self) -> bool;

    /// Whether the latest step is one to stop and look at.
    fn is_notable(&self) -> bool {
        self.has_ended()
    }
}

#[derive(Clone, Copy)]
pub(super) enum PlaybackCommand {
    Restart,
    Back,
    Step,
    Run,
    Pause,
    Tick,
}

pub(super) struct PlaybackState<A> {
    pub algorithm: A,
    /// The step that it is on its way to.
    pub target: u64,
    pub is_running: bool,
    /// Whether it has yet to reach the target.
    pub is_behind: bool,
}

impl<A: Steppable> PlaybackState<A> {
    /// The algorithm on its way to step `target`.
    pub fn new(algorithm: A, target: u64) -> Self {
        let mut state = Self { algorithm, target, is_running: false, is_behind: true };
        state.catch_up();
        state
    }

    /// `stride` is the steps of one tick of a run.
    pub fn apply(&mut self, command: PlaybackCommand, stride: u64, make: impl Fn() -> A) {
        let (steps, was_running) = (self.algorithm.steps(), self.is_running);
        let from = if was_running { steps } else { self.target };
        self.is_running = matches!(
            (command, was_running),
            (PlaybackCommand::Run, _) | (PlaybackCommand::Tick, true)
        );
        self.target = match command {
            PlaybackCommand::Restart => 0,
            PlaybackCommand::Back => from.saturating_sub(1),
            PlaybackCommand::Step => from + 1,
            _ if self.is_running => steps.saturating_add(stride),
            _ => from,
        };
        if self.target < steps {
            self.algorithm = make();
        }
        self.catch_up();
        self.is_running &= self.is_behind || !self.algorithm.is_notable();
    }

    fn catch_up(&mut self) {
        let flow = for_a_frame(|| self.algorithm.work(self.target, self.is_running));
        self.is_behind = flow == Flow::Working;
        if !self.is_behind {
            self.target = self.algorithm.steps();
        }
    }
}
