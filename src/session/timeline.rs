//! The round that is being played, and the ways back: undo, redo, restart, trials and earlier rounds.

use std::rc::Rc;

use ninefold_core::{
    BoardOrigin, GameState, KnownSolution, Link, MoveError, Playthrough, Position, Refusal, Save,
    Status,
};
use ninefold_language::refusal;

use super::announcement::Message;
use super::stars;
use crate::ptr_eq::PtrEq;

/// How the position came to be what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It was dealt, opened or loaded.
    Loaded,
    Played,
    /// Undo, redo or restart led to it.
    Rewound,
}

/// The rounds that are played under one link.
#[derive(Clone)]
pub struct Timeline {
    pub link: Rc<Link>,
    pub round: Rc<GameState>,
    /// The round that this one replaced, for as long as undo brings it back.
    previous: Option<Rc<GameState>>,
    /// The game before a restart, for as long as undo brings it back.
    restarted: Option<Playthrough>,
    /// The link's own round, while the player practises on others.
    pub linked: Option<Rc<GameState>>,
    /// The position before the last change, on the same board.
    pub before: Option<Rc<dyn Position>>,
    pub change: Change,
    /// Counts the changes of position.
    pub revision: u32,
}

impl Timeline {
    pub(super) fn new(link: Rc<Link>, Save { current: round, previous }: Save) -> Self {
        let (restarted, linked, before, change) = (None, None, None, Change::Loaded);
        Self { link, round, previous, restarted, linked, before, change, revision: 0 }
    }

    pub fn play(&self) -> &Playthrough {
        &self.round.play
    }

    pub fn is_won(&self) -> bool {
        self.play().status() == Status::Won
    }

    pub fn save(&self) -> Save {
        Save { current: self.round.clone(), previous: self.previous.clone() }
    }

    /// Whether there is a step, a restart, a trial or a new game to take back.
    pub fn can_undo(&self) -> bool {
        self.play().can_undo()
            || self.restarted.is_some()
            || self.trial_depth() > 0
            || self.previous.is_some()
    }

    /// How many trials are open. A win needs no keeping, so none shows while it stands.
    pub fn trial_depth(&self) -> usize {
        if self.is_won() { 0 } else { self.play().trials().len() }
    }

    /// Whether the player has left the board that the link names for another.
    pub fn is_practice(&self) -> bool {
        self.link.is_fixed() && self.round.origin != BoardOrigin::Linked
    }

    /// Whether this round is the one that the link has an answer to. It is helped, earns nothing,
    /// and isn't saved.
    pub fn is_replay(&self) -> bool {
        self.link.settings().answer.is_some() && !self.is_practice()
    }

    /// Whether this round is the work that the link asks for, and not practice beside it.
    pub fn is_for_credit(&self) -> bool {
        if self.link.settings().answer.is_some() {
            false
        } else if self.link.is_fixed() {
            !self.is_practice()
        } else {
            self.round.origin == BoardOrigin::Dealt && self.round.options == self.link.options()
        }
    }

    /// The round that is for credit: this one, or the one that was left for practice.
    pub(super) fn credited(&self) -> Option<&Rc<GameState>> {
        if self.is_for_credit() { Some(&self.round) } else { self.linked.as_ref() }
    }

    /// The link that this round is played under.
    pub fn link_in_force(&self) -> Rc<Link> {
        if self.is_practice() { Rc::new(self.link.practice()) } else { self.link.clone() }
    }

    pub(super) fn round_mut(&mut self) -> &mut GameState {
        Rc::make_mut(&mut self.round)
    }

    /// Notes help other than a hint.
    pub(super) fn assist(&mut self) {
        if stars::hints(&self.round).is_some() {
            stars::note_other_help(self.round_mut());
        }
    }

    /// Makes `moves`, as a step of their own or as part of the last, by `how`.
    pub(super) fn make(
        &mut self,
        moves: &str,
        how: fn(&mut Playthrough, &str) -> Result<(), MoveError>,
    ) -> Result<Option<Message>, MoveError> {
        if moves.is_empty() || self.is_won() {
            return Ok(None);
        }
        let before = self.play().current().clone();
        how(&mut self.round_mut().play, moves)?;
        self.previous = None;
        self.changed(Change::Played, Some(before.clone()));
        Ok(Some(Message::Moved { before: PtrEq(before), moves: moves.into() }))
    }

    /// Goes on with `round`, and keeps the old one for undo.
    pub(super) fn replace(&mut self, round: Rc<GameState>) {
        let old = std::mem::replace(&mut self.round, round);
        let has_answer = self.link.settings().answer.is_some();
        if old.origin == BoardOrigin::Linked && self.link.is_fixed() && !has_answer {
            self.linked = Some(old.clone());
        }
        // After two new games by accident, it is still the one with moves that the player misses.
        let keeps_older = self.previous.as_ref().is_some_and(|older| older.play.can_undo());
        if self.round.play.can_undo() && self.round.origin != BoardOrigin::Opened {
            self.previous = None;
        } else if !keeps_older {
            self.previous = (old.play.status() != Status::Won).then_some(old);
        }
        self.changed(Change::Loaded, None);
    }

    /// Goes on with a game that was saved elsewhere, in place of this one.
    pub(super) fn load(&mut self, Save { current: round, previous }: Save) {
        (self.round, self.previous) = (round, previous);
        self.changed(Change::Loaded, None);
    }

    fn changed(&mut self, change: Change, before: Option<Rc<dyn Position>>) {
        (self.change, self.before, self.restarted) = (change, before, None);
        self.revision += 1;
    }

    pub(super) fn undo(&mut self) -> Option<Message> {
        if let Some(mut restarted) = self.restarted.take() {
            // Help since the restart stays noted.
            if self.play().is_assisted() {
                restarted.assist();
            }
            let before = std::mem::replace(&mut self.round_mut().play, restarted).current().clone();
            self.changed(Change::Rewound, Some(before));
            Some(Message::RestartUndone)
        } else if self.trial_depth() > 0 && self.play().clone().end_trial() == 0 {
            self.keep_trial()
        } else if let Some(previous) = self.previous.clone() {
            self.replace(previous);
            self.previous = None;
            Some(Message::PreviousGame)
        } else {
            self.travel(Playthrough::undo, Message::Undone)
        }
    }

    pub(super) fn redo(&mut self) -> Option<Message> {
        if self.play().can_redo() { self.travel(Playthrough::redo, Message::Redone) } else { None }
    }

    pub(super) fn restart(&mut self) -> Option<Message> {
        let before = self.play().clone();
        let message = self.travel(Playthrough::restart, Message::Restarted);
        if message == Some(Message::Restarted) {
            while self.play().trials().len() > 0 {
                self.round_mut().play.end_trial();
            }
            self.restarted = Some(before);
        }
        message
    }

    /// Moves through the history by `how`, and gives `done` if it could.
    fn travel(&mut self, how: fn(&mut Playthrough) -> bool, done: Message) -> Option<Message> {
        let before = self.play().current().clone();
        if !how(&mut self.round_mut().play) {
            return self.play().can_undo().then_some(Message::MistakeStands);
        }
        self.changed(Change::Rewound, Some(before));
        Some(done)
    }

    /// Goes back to the position after `keep` moves, from which the solver's `line` wins.
    pub(super) fn rewind(&mut self, keep: usize, line: String) -> Result<(), Refusal> {
        self.assist();
        let before = self.play().current().clone();
        let round = self.round_mut();
        if !round.play.rewind(keep) {
            return Err(refusal!("game-has-changed"));
        }
        round.remember(&KnownSolution { moves: line, advised: true });
        self.previous = None;
        self.changed(Change::Rewound, Some(before));
        Ok(())
    }

    pub(super) fn begin_trial(&mut self) -> Option<Message> {
        if self.play().status() != Status::Playing {
            return None;
        }
        if !self.round_mut().play.begin_trial() {
            return Some(Message::TooManyTrials);
        }
        self.restarted = None;
        Some(Message::TrialBegun)
    }

    pub(super) fn keep_trial(&mut self) -> Option<Message> {
        Some(match self.end_trial()? {
            0 => Message::TrialEmpty,
            moves => Message::TrialKept(moves),
        })
    }

    pub(super) fn discard_trial(&mut self) -> Option<Message> {
        match self.end_trial()? {
            0 => Some(Message::TrialEmpty),
            moves => self.travel(Playthrough::undo, Message::TrialDiscarded(moves)),
        }
    }

    /// Ends the innermost trial if one is open, and gives the number of its moves.
    fn end_trial(&mut self) -> Option<usize> {
        (self.trial_depth() > 0).then(|| self.round_mut().play.end_trial())
    }
}

/// Whether no move was ever made in `round`.
pub(super) fn is_untouched(round: &GameState) -> bool {
    round.play.moves() == 0 && !round.play.can_redo()
}

/// The board of `round`, with no moves and no help.
pub(super) fn afresh(round: &GameState) -> Rc<GameState> {
    let play = Playthrough::new(round.play.game(), round.play.puzzle().boxed());
    let mut fresh = GameState::new(play, round.origin, round.options.clone());
    fresh.remember(&KnownSolution { moves: round.solution().into(), advised: false });
    Rc::new(fresh)
}

pub(super) fn is_same(one: &Rc<dyn Position>, other: &Rc<dyn Position>) -> bool {
    Rc::ptr_eq(one, other) || one.to_params() == other.to_params()
}
