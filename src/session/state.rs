//! The state of a session, and the ways in which its position changes.

use std::rc::Rc;

use ninefold_core::{
    Game, Link, Origin, Plan, Playthrough, Position, Refusal, Round, Save, Status,
};
use ninefold_protocol::{Problem, Request, Task};
use yew::AttrValue;

use super::coaching::Coach;
use super::commentary::Commentary;
use super::cue::Cue;
use super::help::{Asking, Help, Purpose};
use super::marks::Par;
use super::opening::Opened;
use super::options::AnyOptions;
use super::ownership::Claim;
use crate::store::{Entry, Moment, games};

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
    pub(super) commentary: &'static dyn Commentary,
    /// The link that the page was opened with.
    pub link: Rc<Link>,
    /// The round that is being played.
    pub round: Rc<Round>,
    /// The round that this one replaced, for as long as undo brings it back.
    pub(super) previous: Option<Rc<Round>>,
    /// The game before a restart, for as long as undo brings it back.
    pub(super) restarted: Option<Playthrough>,
    /// The session at the end of the last game that was played out.
    ended: Option<Rc<Session>>,
    /// The link's own round, while the player practises on others.
    pub linked: Option<Rc<Round>>,
    /// The position before the last change, on the same board.
    pub before: Option<Rc<dyn Position>>,
    /// What the last change was.
    pub change: Change,
    /// Counts the changes of position.
    pub revision: u32,
    /// Since when the clock has run on top of the round's `elapsed`.
    pub running_since: Option<f64>,
    pub(super) claim: Claim,
    /// Whether a course platform's answer has been taken.
    pub is_greeted: bool,
    /// Whether the course platform has a save that this release can't read, and so mustn't replace.
    pub(super) spares_platforms_save: bool,
    /// What the solver is doing.
    pub help: Help,
    pub(super) coach: Option<Coach>,
    /// The board whose review the player saw last.
    pub(super) reviewed: Option<Rc<dyn Position>>,
    /// Whether the link has an answer that is yet to be played.
    pub(super) awaits_answer: bool,
    /// The player's best win for credit in this visit.
    pub(super) best_win: Option<Playthrough>,
    pub(super) par: Option<Par>,
    /// Whether the final dialog is open.
    pub finale: bool,
    /// Whether closing the final dialog deals a new game.
    pub deals_next: bool,
    /// What the status line says.
    pub message: AttrValue,
    /// What the last move changed, if the coach's advice has taken the place of those words.
    pub before_advice: Option<AttrValue>,
    /// Counts how often it has spoken, so that the same words twice are heard twice.
    pub utterance: u32,
    /// What kind of thing it said.
    pub cue: Cue,
    /// The error that is shown.
    pub alert: Option<Refusal>,
    /// Whether it is plain without a search that no moves win on this board.
    pub is_unsolvable: bool,
}

impl Session {
    /// A session on the game that `link` has opened.
    pub fn new(commentary: &'static dyn Commentary, link: Rc<Link>, opened: Opened) -> Self {
        let mut session = Self {
            commentary,
            link,
            round: opened.save.round,
            previous: opened.save.previous,
            restarted: None,
            ended: None,
            linked: None,
            before: None,
            change: Change::Loaded,
            revision: 0,
            running_since: None,
            claim: Claim::Needless,
            is_greeted: false,
            spares_platforms_save: false,
            help: Help::None,
            coach: None,
            reviewed: None,
            awaits_answer: false,
            best_win: None,
            par: None,
            finale: false,
            deals_next: false,
            message: AttrValue::default(),
            before_advice: None,
            utterance: 0,
            cue: Cue::Other,
            alert: None,
            is_unsolvable: false,
        };
        session.loaded(match opened.notices.as_str() {
            "" if !session.play().can_undo() => commentary.aim(),
            notices => notices,
        });
        session.alert = opened.alert.or(session.alert);
        if session.is_replay() {
            session.awaits_answer = true;
            session.round_mut().play.assist();
        }
        session.note_win();
        session
    }

    /// The game's rules.
    pub fn game(&self) -> &'static Game {
        self.link.game()
    }

    /// The board and its moves.
    pub fn play(&self) -> &Playthrough {
        &self.round.play
    }

    /// The options that the board was dealt with.
    pub fn options(&self) -> AnyOptions {
        AnyOptions::of_round(&self.round)
    }

    /// What is to be stored.
    pub fn save(&self) -> Save {
        Save { round: self.round.clone(), previous: self.previous.clone() }
    }

    /// The game as it is stored `now`, with `picture`, in a frame that has so many twins before it.
    pub fn entry(&self, twins_before: u32, picture: &str, now: Moment) -> Entry {
        let link = self.link_in_force();
        Entry {
            save: self.save(),
            slot: games::slot(&link, twins_before),
            link: Some(Link::clone(&link)),
            is_assigned: self.is_assigned(),
            is_brought: false,
            picture: picture.into(),
            played: Some(now),
        }
    }

    /// The session as it was at the end of the latest game that has one: this game, or one before.
    pub fn last_result(&self) -> Option<&Self> {
        if self.play().status() == Status::Playing { self.ended.as_deref() } else { Some(self) }
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        Rc::make_mut(&mut self.round)
    }

    /// Makes `moves`, as a step of their own or as part of the last, by `how`.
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
        self.message = self.commentary.narrate(&*before, &**self.play().current(), moves).into();
        self.previous = None;
        self.changed(Change::Played, Some(before));
        Ok(())
    }

    /// Starts on a board that was dealt with `options`.
    pub(super) fn begin(&mut self, start: Box<dyn Position>, options: &AnyOptions) {
        let play = Playthrough::new(self.game(), start);
        let round = Round::new(play, Origin::Dealt, options.params().clone());
        self.replace(Rc::new(round), "A new game.");
    }

    /// Keeps `moves` if they are a way to win.
    pub(super) fn remember(&mut self, moves: &str, advised: bool) {
        self.round_mut().remember(&Plan { moves: moves.into(), advised });
    }

    /// Goes on with `round`, and keeps the old one for undo.
    pub(super) fn replace(&mut self, round: Rc<Round>, said: &str) {
        if self.play().status() != Status::Playing {
            self.ended = Some(Rc::new(Self { ended: None, help: Help::None, ..self.clone() }));
        }
        let old = std::mem::replace(&mut self.round, round);
        if old.origin == Origin::Linked
            && self.link.is_fixed()
            && self.link.terms().answer.is_none()
        {
            self.linked = Some(old.clone());
        }
        // After two new games by accident, it is still the one with moves that the player misses.
        let keeps_older = self.previous.as_ref().is_some_and(|older| older.play.can_undo());
        if self.round.play.can_undo() && self.round.origin != Origin::Opened {
            self.previous = None;
        } else if !keeps_older {
            self.previous = (old.play.status() != Status::Won).then_some(old);
        }
        self.loaded(said);
    }

    /// Follows up on a round that has just come.
    pub(super) fn loaded(&mut self, said: &str) {
        self.running_since = None;
        self.message = said.trim().to_string().into();
        self.changed(Change::Loaded, None);
        self.deals_next &= !self.play().is_assisted();
        self.alert = self.commentary.fault(&**self.play().current());
        self.is_unsolvable = self.commentary.is_unsolvable(&**self.play().current());
    }

    /// Follows up on any change of position.
    pub(super) fn changed(&mut self, change: Change, before: Option<Rc<dyn Position>>) {
        let status = self.play().status();
        self.change = change;
        self.before = before;
        self.revision += 1;
        self.restarted = None;
        self.awaits_answer = false;
        self.alert = None;
        self.help = Help::None;
        self.finale = status != Status::Playing;
        // Beside an assignment, more practice is never the next step.
        let is_aside = self.is_practice() && self.has_terms();
        self.deals_next = status == Status::Won && self.round.origin == Origin::Dealt && !is_aside;
        let lacks_minimum = self.game().counts_moves() && self.round.minimum.is_none();
        if status == Status::Won && lacks_minimum && !self.is_measured() {
            self.ask_minimum();
        }
    }

    fn ask_minimum(&mut self) {
        let mut problem = Problem::new(self.play().puzzle().clone());
        let words: Vec<&str> = self.play().words().collect();
        if words.len() == self.play().moves() {
            problem.known = words.join(" ");
        }
        self.ask(Purpose::Minimum, Task::Solve(problem));
    }

    /// Sets the solver a task.
    pub(super) fn ask(&mut self, purpose: Purpose, task: Task) {
        let seconds = match purpose {
            Purpose::Hint => 5,
            Purpose::Solve => 8,
            Purpose::Deal(_) => 60,
            Purpose::Minimum => 6,
        };
        let request = Rc::new(Request { game: self.game(), task });
        self.help = Help::Asking(Asking { purpose, request, seconds, so_far: Rc::default() });
    }
}
