//! Going back and forth in a game: undo, redo, restart and trials.

use std::rc::Rc;

use ninefold_core::{Plan, Playthrough, Position, Refusal, Round, Status, refuse};

use super::help::Help;
use super::state::{Change, Session};
use crate::words;

impl Session {
    /// Whether there is a step, a restart, a trial or a new game to take back.
    pub fn can_undo(&self) -> bool {
        let play = self.play();
        play.can_undo() || self.restarted.is_some() || self.depth() > 0 || self.previous.is_some()
    }

    /// How many trials are open. A win needs no keeping, so none shows while it stands.
    pub fn depth(&self) -> usize {
        if self.play().status() == Status::Won { 0 } else { self.play().trials().len() }
    }

    pub(super) fn undo(&mut self) {
        if let Some(restarted) = self.restarted.take() {
            self.unrestart(restarted);
        } else if self.depth() > 0 && self.play().clone().end_trial() == 0 {
            self.keep_trial();
        } else if let Some(previous) = self.previous.clone() {
            self.replace(previous, "Back to the game before.");
            self.previous = None;
        } else {
            self.travel(Playthrough::undo, "Undone.");
        }
    }

    pub(super) fn redo(&mut self) {
        if self.play().can_redo() {
            self.travel(Playthrough::redo, "Redone.");
        }
    }

    pub(super) fn restart(&mut self) {
        let before = self.play().clone();
        if self.travel(Playthrough::restart, "Back at the start.") {
            while self.play().trials().len() > 0 {
                self.round_mut().play.end_trial();
            }
            self.restarted = Some(before);
        }
    }

    /// Goes back to `play`, the game as it was before a restart. Help since then stays noted.
    fn unrestart(&mut self, mut play: Playthrough) {
        if self.play().is_assisted() {
            play.assist();
        }
        let before = std::mem::replace(&mut self.round_mut().play, play).current().clone();
        self.rewound("The restart is undone.", before);
    }

    /// Moves through the history by `how`, and says whether it could.
    fn travel(&mut self, how: fn(&mut Playthrough) -> bool, said: &str) -> bool {
        let before = self.play().current().clone();
        let has_moved = how(&mut self.round_mut().play);
        if has_moved {
            self.rewound(said, before);
        } else if self.play().can_undo() {
            self.message = "A mistake can't be taken back.".into();
        }
        has_moved
    }

    fn rewound(&mut self, said: &str, before: Rc<dyn Position>) {
        self.message = format!("{said} {} made.", words::moves(self.play().moves())).into();
        self.changed(Change::Rewound, Some(before));
    }

    pub(super) fn rewind(&mut self, keep: usize, line: String) -> Result<(), Refusal> {
        self.round_mut().play.assist();
        let played: Vec<&str> = self.play().words().collect();
        let Some((kept, dropped)) = played.split_at_checked(keep) else {
            refuse!("The game has changed since the solver looked at it.");
        };
        let mut round = Round::clone(&self.round);
        round.play.restart();
        for word in kept {
            round.play.play(word)?;
        }
        round.remember(&Plan { moves: line, advised: true });
        if !dropped.is_empty() {
            round.play.play(&dropped.join(" "))?;
            round.play.undo();
        }
        let before = self.play().current().clone();
        self.round = Rc::new(round);
        self.previous = None;
        self.changed(Change::Rewound, Some(before));
        Ok(())
    }

    pub(super) fn begin_trial(&mut self) -> Result<(), Refusal> {
        if self.play().status() == Status::Playing {
            self.round_mut().play.begin_trial()?;
            self.restarted = None;
            self.stop_showing();
            self.message = "This position is marked. Try some moves, then Keep or Discard.".into();
        }
        Ok(())
    }

    pub(super) fn keep_trial(&mut self) {
        if let Some(moves) = self.end_trial() {
            self.message = format!("Kept {} as one step.", words::moves(moves)).into();
        }
    }

    pub(super) fn discard_trial(&mut self) {
        if let Some(moves) = self.end_trial() {
            self.travel(Playthrough::undo, "");
            self.message =
                format!("Discarded {}. Redo goes there again.", words::moves(moves)).into();
        }
    }

    /// Ends the innermost trial, and gives the number of its moves if it had any.
    fn end_trial(&mut self) -> Option<usize> {
        if self.depth() == 0 {
            return None;
        }
        self.stop_showing();
        self.message = "The trial has ended, with no moves in it.".into();
        Some(self.round_mut().play.end_trial()).filter(|&moves| moves > 0)
    }

    /// A solution is one step, so it can't go on playing across the start or the end of a trial.
    fn stop_showing(&mut self) {
        if matches!(self.help, Help::Showing(_)) {
            self.help = Help::None;
        }
    }
}
