use std::rc::Rc;

use ninefold_core::{
    Link, Origin, Params, Plan, Playthrough, Position, Refusal, Round, Save, Status,
};
use yew::prelude::*;

use super::{Action, Help, Task};
use crate::games::{View, count};

/// How the position came to be what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It was dealt, opened or loaded.
    Loaded,
    /// A move was made.
    Played,
    /// Undo, redo or restart led to it.
    Rewound,
}

/// The state of a puzzle being played.
#[derive(Clone)]
pub struct Session {
    pub view: &'static View,
    pub link: Rc<Link>,
    pub round: Rc<Round>,
    /// The round that this one replaced, for as long as undo brings it back.
    pub previous: Option<Rc<Round>>,
    /// The link's own round, while the player practises on others.
    pub linked: Option<Rc<Round>>,
    /// The position before the last change, on the same board.
    pub before: Option<Rc<dyn Position>>,
    pub change: Change,
    /// Counts the changes of position.
    pub revision: u32,
    /// Since when the clock has run on top of the round's `elapsed`.
    pub running_since: Option<f64>,
    /// Whether the work for credit was played on this page or kept by the course platform. A game
    /// from the browser's storage may be someone else's, on a shared computer.
    pub is_own: bool,
    pub help: Help,
    /// The length of the shortest solution known, once the solver has had its say on a won game.
    pub shortest: Option<usize>,
    /// Whether the final dialog is open.
    pub finale: bool,
    /// Whether closing the final dialog deals a new game.
    pub deals_next: bool,
    pub message: AttrValue,
    pub alert: AttrValue,
}

impl Session {
    pub fn new(view: &'static View, link: Rc<Link>, save: Save) -> Self {
        let mut session = Self {
            view,
            link,
            round: save.round,
            previous: save.previous,
            linked: None,
            before: None,
            change: Change::Loaded,
            revision: 0,
            running_since: None,
            is_own: false,
            help: Help::None,
            shortest: None,
            finale: false,
            deals_next: false,
            message: AttrValue::default(),
            alert: AttrValue::default(),
        };
        let aim = view.how_to_play.split_inclusive('.').next().unwrap_or_default();
        session.loaded(if session.play().can_undo() { "" } else { aim });
        session
    }

    /// This session with its first words, each unless it is empty.
    pub fn saying(mut self, message: &AttrValue, alert: &AttrValue) -> Self {
        for (said, text) in [(&mut self.message, message), (&mut self.alert, alert)] {
            if !text.is_empty() {
                *said = text.clone();
            }
        }
        self
    }

    pub fn play(&self) -> &Playthrough {
        &self.round.play
    }

    pub fn save(&self) -> Save {
        Save { round: self.round.clone(), previous: self.previous.clone() }
    }

    /// Whether the player has left the board that the link names for another.
    pub fn is_practice(&self) -> bool {
        self.link.is_fixed() && self.round.origin != Origin::Linked
    }

    /// The link that this round is played under.
    pub fn terms(&self) -> Rc<Link> {
        if self.is_practice() { Rc::new(self.link.practice()) } else { self.link.clone() }
    }

    pub fn can_undo(&self) -> bool {
        self.play().can_undo() || self.previous.is_some()
    }

    fn apply(&mut self, action: Action, now: f64) -> Result<(), Refusal> {
        self.bank_time(now);
        let revision = self.revision;
        let mut visible = false;
        match action {
            Action::Play(moves) => self.make(&moves, Playthrough::play)?,
            Action::Extend(moves) => self.make(&moves, Playthrough::extend)?,
            Action::Undo => match self.previous.clone() {
                Some(previous) => {
                    self.replace(previous, "Back to the game before.");
                    self.previous = None;
                }
                None => self.rewind(Playthrough::undo, "Undone."),
            },
            Action::Redo if !self.play().can_redo() => {}
            Action::Redo => self.rewind(Playthrough::redo, "Redone."),
            Action::Restart => self.rewind(Playthrough::restart, "Back at the start."),
            Action::Rewind(round) => {
                let (before, elapsed) = (self.play().current().clone(), self.round.elapsed);
                (self.round, self.previous) = (round, None);
                self.round_mut().elapsed = elapsed;
                self.changed(Change::Rewound, Some(before));
            }
            Action::Deal { options, seed } => self.deal(options, &seed)?,
            Action::Open(reading) => {
                let notices = reading.notices.join(" ");
                let play = Playthrough::open(self.view.game, reading)?;
                let options = play.game().sized_like(&self.round.options, &**play.puzzle());
                let round = Round::new(play, Origin::Opened, options);
                self.replace(Rc::new(round), &format!("Opened. {notices}"));
            }
            Action::Resume(round) => self.replace(round, "Back to an earlier game."),
            Action::Restore(round) => self.restore(round),
            Action::Assist => self.round_mut().play.assist(),
            Action::Say(message) => self.message = message.into(),
            Action::Alert(alert) => self.alert = alert.into(),
            Action::Dismiss(seed) => {
                if std::mem::take(&mut self.finale) && self.deals_next {
                    self.deal(None, &seed)?;
                }
            }
            Action::Visible(true) => visible = self.play().can_undo(),
            Action::Visible(false) => self.running_since = None,
            help => self.apply_help(help)?,
        }
        let has_moved = self.revision != revision && self.change != Change::Loaded;
        let has_help = matches!(self.help, Help::Hint(_) | Help::Showing(_));
        self.is_own |= (has_moved || has_help) && self.is_for_credit();
        if self.play().status() == Status::Won {
            self.running_since = None;
        } else if visible || has_moved {
            self.running_since = Some(now);
        }
        Ok(())
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        Rc::make_mut(&mut self.round)
    }

    fn bank_time(&mut self, now: f64) {
        if let Some(since) = self.running_since {
            let whole = (now - since) as usize;
            self.round_mut().elapsed = self.round.elapsed.saturating_add(whole);
            self.running_since = Some(since + whole as f64);
        }
    }

    pub(super) fn make(
        &mut self,
        moves: &str,
        how: fn(&mut Playthrough, &str) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if moves.is_empty() || self.play().status() == Status::Won {
            return Ok(());
        }
        let before = self.play().current().clone();
        how(&mut self.round_mut().play, moves)?;
        self.message = (self.view.narrate)(&*before, &**self.play().current(), moves).into();
        self.previous = None;
        self.changed(Change::Played, Some(before));
        Ok(())
    }

    fn rewind(&mut self, how: fn(&mut Playthrough) -> bool, said: &str) {
        let before = self.play().current().clone();
        if how(&mut self.round_mut().play) {
            self.message = format!("{said} {} made.", count(self.play().moves(), "move")).into();
            self.changed(Change::Rewound, Some(before));
        } else if self.play().can_undo() {
            self.message = "A mistake can't be taken back.".into();
        }
    }

    fn deal(&mut self, options: Option<Params>, seed: &str) -> Result<(), Refusal> {
        let options = options.unwrap_or_else(|| self.round.options.clone());
        match self.view.game.deal(&options, seed)? {
            Some(position) => self.begin(position, options),
            None => {
                let request = options.clone().with("seed", seed);
                self.ask(Task::Deal(options), &request);
            }
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, position: Box<dyn Position>, options: Params) {
        let round = Round::new(Playthrough::new(self.view.game, position), Origin::Dealt, options);
        self.replace(Rc::new(round), "A new game.");
    }

    /// Keeps `moves` if they are a way to win, and says whether they are.
    pub(super) fn remember(&mut self, moves: &str, advised: bool) -> bool {
        self.round_mut().remember(&Plan { moves: moves.into(), advised })
    }

    fn replace(&mut self, round: Rc<Round>, said: &str) {
        let old = std::mem::replace(&mut self.round, round);
        if old.origin == Origin::Linked && self.link.is_fixed() {
            self.linked = Some(old.clone());
        }
        // After two new games by accident, it is still the one with moves that the player misses.
        let keeps_older = self.previous.as_ref().is_some_and(|older| older.play.can_undo());
        if self.round.play.can_undo() && self.round.origin != Origin::Opened {
            self.previous = None;
        } else if !keeps_older {
            self.previous = Some(old).filter(|old| old.play.status() != Status::Won);
        }
        self.loaded(said);
    }

    /// The platform's save wins, unless the player has come further since the page opened.
    fn restore(&mut self, round: Rc<Round>) {
        let assigned = self.linked.as_ref().unwrap_or(&self.round);
        let same_board = round.play.puzzle().to_params() == assigned.play.puzzle().to_params();
        let fits = round.play.game() == self.view.game && (same_board || !self.link.is_fixed());
        let is_behind = self.change != Change::Loaded && round.play.moves() <= self.play().moves();
        if fits && !is_behind {
            let assisted = same_board && assigned.play.is_assisted();
            (self.round, self.previous, self.is_own) = (round, None, true);
            if assisted {
                self.round_mut().play.assist();
            }
            self.loaded("");
        }
    }

    fn loaded(&mut self, said: &str) {
        self.running_since = None;
        self.message = said.trim().to_string().into();
        self.changed(Change::Loaded, None);
        self.deals_next &= !self.play().is_assisted();
        if let Some(fault) = (self.view.fault)(&**self.play().current()) {
            self.alert = fault.into();
        }
    }

    fn changed(&mut self, change: Change, before: Option<Rc<dyn Position>>) {
        let status = self.play().status();
        (self.change, self.before) = (change, before);
        self.revision += 1;
        self.alert = AttrValue::default();
        self.help = Help::None;
        self.finale = status != Status::Playing;
        self.deals_next = status == Status::Won && self.round.origin == Origin::Dealt;
        self.shortest = self.round.minimum;
        if status == Status::Won && self.view.counts_moves && self.shortest.is_none() {
            self.ask_minimum();
        }
    }
}

impl Reducible for Session {
    /// What happened, and at what time.
    type Action = (Action, f64);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        let is_move = matches!(action, Action::Play(_) | Action::Extend(_));
        match next.apply(action, now) {
            Ok(()) => {}
            // A move that the rules refuse is part of playing, not an error.
            Err(refusal) if is_move => next.message = refusal.to_string().into(),
            Err(refusal) => next.alert = refusal.to_string().into(),
        }
        Rc::new(next)
    }
}
