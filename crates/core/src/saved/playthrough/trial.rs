//! Moves that are made on trial, to be kept or discarded together.

use std::rc::Rc;

use super::{Playthrough, STEP_END};
use crate::{Position, Refusal, refuse};

/// Where a trial began.
#[derive(Clone)]
pub(super) struct Trial {
    /// How many bytes of the log were played then.
    pub(super) cursor: usize,
    start: Rc<dyn Position>,
}

impl Playthrough {
    /// How many trials can be open, one within another.
    pub const MOST_TRIALS: usize = 9;

    /// Begins a trial at the position now, within any that is open, and says whether there was room.
    pub fn begin_trial(&mut self) -> bool {
        let has_room = self.trials.len() < Self::MOST_TRIALS;
        if has_room {
            self.trials.push(Trial { cursor: self.cursor, start: self.current.clone() });
        }
        has_room
    }

    /// Ends the innermost trial, and gives the number of its moves. They are now one step, so one
    /// [`undo`](Self::undo) discards them.
    pub fn end_trial(&mut self) -> usize {
        let Some(trial) = self.trials.pop().filter(|trial| trial.cursor < self.cursor) else {
            return 0;
        };
        let tried = trial.cursor..self.cursor - 1;
        let step = self.log[tried.clone()].replace(STEP_END, " ");
        self.log.replace_range(tried, &step);
        step.split(' ').count()
    }

    /// The positions at which the open trials began, from the outermost in.
    pub fn trials(&self) -> impl ExactSizeIterator<Item = &Rc<dyn Position>> {
        self.trials.iter().map(|trial| &trial.start)
    }

    /// For each trial, how many steps came before it.
    pub(super) fn write_trials(&self) -> String {
        let steps = |trial: &Trial| self.log[..trial.cursor].matches(STEP_END).count().to_string();
        self.trials.iter().map(steps).collect::<Vec<_>>().join(" ")
    }

    /// Opens the trials that `write_trials` wrote of the steps `done`. That moves the cursor.
    pub(super) fn read_trials(&mut self, text: &str, done: &str) -> Result<(), Refusal> {
        let mut earliest = 0;
        for steps in text.split_ascii_whitespace() {
            let mut joints =
                [0].into_iter().chain(done.match_indices(STEP_END).map(|(at, _)| at + 1));
            match steps.parse().ok().and_then(|steps| joints.nth(steps)) {
                Some(cursor) if cursor >= earliest => earliest = cursor,
                _ => refuse!("A trial begins at a step that wasn't made."),
            }
            self.seek(earliest)?;
            if !self.begin_trial() {
                refuse!("Too many trials are open.");
            }
        }
        Ok(())
    }
}
