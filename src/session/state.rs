//! A session's parts, and what follows from several of them.

use std::rc::Rc;

use ninefold_core::{
    Day, Game, GameState, Link, LinkStudent, MinimumBounds, Playthrough, Record, Save, Status,
};

use super::announcement::Announcement;
use super::clock::Clock;
use super::credit::{Credit, whole_record};
use super::facts::GameFacts;
use super::help::{Activity, Help};
use super::options::AnyOptions;
use super::ownership::Ownership;
use super::stars::{self, Par, StarRule};
use super::timeline::{Timeline, is_untouched};
use crate::gradebook::Report;
use crate::store::{Place, SavedGame, Timestamp};

#[derive(Clone)]
pub struct Session {
    pub(super) facts: &'static dyn GameFacts,
    /// The round, and the ways back from it.
    pub timeline: Timeline,
    pub clock: Clock,
    pub help: Help,
    pub credit: Credit,
    pub ownership: Ownership,
    pub announcement: Announcement,
    pub ending: Ending,
}

/// How the game ends, or the last one did.
#[derive(Clone, Default)]
pub struct Ending {
    pub is_shown: bool,
    /// Whether closing it deals a new game.
    pub deals_next: bool,
    /// Whether it is plain without a search that no moves win on this board.
    pub is_unsolvable: bool,
    /// The session at the end of the last game that was played out.
    pub(super) previous: Option<Rc<Session>>,
}

impl Session {
    pub fn link(&self) -> &Rc<Link> {
        &self.timeline.link
    }

    pub fn game(&self) -> &'static Game {
        self.link().game()
    }

    pub fn round(&self) -> &Rc<GameState> {
        &self.timeline.round
    }

    pub fn play(&self) -> &Playthrough {
        self.timeline.play()
    }

    pub fn options(&self) -> AnyOptions {
        AnyOptions::of_round(self.round())
    }

    /// The game as it is stored `now`, with `picture`, at `place`.
    pub fn saved_game(&self, place: &Place, picture: &str, now: Timestamp) -> SavedGame {
        let link = self.timeline.link_in_force();
        SavedGame {
            save: self.timeline.save(),
            slot: place.slot(&link.slot()),
            link: Some(Link::clone(&link)),
            is_assigned: self.is_assigned(),
            is_brought: false,
            picture: picture.into(),
            played: Some(now),
        }
    }

    /// The session as it was at the end of the latest game that has one: this game, or one before.
    pub fn last_result(&self) -> Option<&Self> {
        match self.play().status() {
            Status::Playing => self.ending.previous.as_deref(),
            Status::Won | Status::Stuck => Some(self),
        }
    }

    /// Whether this game, which has ended, may be looked back at. That shows how to win it.
    pub fn can_be_reviewed(&self) -> bool {
        let play = self.play();
        self.link().settings().solve && play.moves() > 0 && play.words().count() == play.moves()
    }

    /// The day whose puzzle this round is.
    pub fn day(&self) -> Option<Day> {
        self.link().settings().daily.filter(|_| self.timeline.is_for_credit())
    }

    /// The number of the level that this round is.
    pub fn level(&self) -> Option<usize> {
        self.link().settings().level.filter(|_| self.timeline.is_for_credit())
    }

    /// Whether this round is a level that nobody has set as work. Each try at one stands alone, or
    /// one hint would cost a star for good.
    pub fn is_casual_level(&self) -> bool {
        self.level().is_some() && !self.is_assignment()
    }

    /// Whether the link looks like homework. An id alone doesn't, since practice boards keep it.
    pub fn has_terms(&self) -> bool {
        let settings = self.link().settings();
        settings.is_embedded
            || settings.student != LinkStudent::Anybody
            || settings.id.is_some() && self.link().is_fixed()
            || settings.within.is_some()
    }

    /// Whether someone may have set the link as work: it looks like homework, or it names the board
    /// and gives it a title or instructions, or forbids help.
    pub fn is_assignment(&self) -> bool {
        let settings = self.link().settings();
        let is_customized = !settings.hints
            || !settings.solve
            || settings.title.is_some()
            || settings.note.is_some();
        settings.answer.is_none() && (self.has_terms() || is_customized && self.link().is_fixed())
    }

    /// Whether this round is the work that someone may have set.
    pub fn is_assigned(&self) -> bool {
        self.is_assignment() && self.timeline.is_for_credit()
    }

    /// The game from the browser's storage that the player should be asked about now.
    pub fn in_question(&self) -> Option<&GameState> {
        // If no platform has answered, the question can wait until marks are at stake.
        let is_at_stake = self.ownership.is_unclaimed()
            && self.timeline.is_won()
            && self.timeline.is_for_credit()
            && (self.link().is_fixed() || self.has_terms());
        if is_at_stake { Some(self.round()) } else { self.ownership.offered() }
    }

    /// The marks from 0 to 100 of this round, once it is won and they are known.
    pub fn marks(&self) -> Option<usize> {
        self.credit.marks(&self.timeline, self.play())
    }

    pub fn star_rule(&self) -> StarRule {
        self.facts.star_rule()
    }

    /// The stars of this round, once it is won and they are known.
    pub fn stars(&self) -> Option<u8> {
        let by = |par| stars::stars(self.star_rule(), self.round(), par);
        let settled = || {
            let MinimumBounds { least, most } = self.credit.bounds(&self.timeline, self.play());
            let ends = [least, most].map(|moves| moves.min(self.play().moves()));
            let [worst, best] = ends.map(|moves| by(Some(Par { moves, is_proved: false })));
            best.filter(|_| least > 0 && worst == best)
        };
        by(self.par()).or_else(settled).filter(|_| self.timeline.is_won())
    }

    /// What the moves of this round are compared with, where that is known.
    pub fn par(&self) -> Option<Par> {
        let for_marks = self.credit.shortest_for(&self.timeline, self.play());
        let for_marks = for_marks.filter(|&moves| moves > 0);
        stars::par(self.round()).or(for_marks.map(|moves| Par { moves, is_proved: false }))
    }

    /// How many hints this round has had, unless it has had other help.
    pub fn hints(&self) -> Option<usize> {
        stars::hints(self.round())
    }

    /// Whether this round is won with more than half of the marks, which is worth celebrating.
    pub fn is_won_well(&self) -> bool {
        self.timeline.is_won() && self.marks().unwrap_or(self.play().current().marks()) > 50
    }

    /// The marks of the best win of this visit, once they are known.
    pub fn earned(&self) -> Option<usize> {
        self.credit.marks(&self.timeline, self.credit.best_win.as_ref()?)
    }

    /// Whether there is a win whose marks wait for the solver.
    pub fn is_being_marked(&self) -> bool {
        self.credit.best_win.is_some() && self.earned().is_none()
    }

    /// Whether the search behind the marks is still at work on this round, which is won.
    pub fn awaits_minimum(&self) -> bool {
        let timeline = &self.timeline;
        timeline.is_won()
            && timeline.is_for_credit()
            && self.credit.minimum_request(timeline).is_some()
    }

    /// The record of this round as it stands, whatever it would earn.
    pub fn record(&self) -> String {
        Record::new(&self.timeline.link_in_force(), self.play()).to_string()
    }

    /// The record of this round, if handing it in earns marks.
    pub fn record_to_hand_in(&self) -> Option<String> {
        let timeline = &self.timeline;
        let earns = timeline.is_won() && !timeline.is_practice() && !timeline.is_replay();
        if earns { whole_record(self.link(), self.play()) } else { None }
    }

    /// The record of the best win of this visit.
    pub fn best_record(&self) -> Option<String> {
        whole_record(self.link(), self.credit.best_win.as_ref()?)
    }

    /// The work for credit, if it is begun: the best win, or else the game so far.
    pub fn work(&self) -> Option<GameState> {
        let round = self.timeline.credited()?;
        let mut work = GameState::clone(round);
        if let Some(best) = &self.credit.best_win {
            work.play = best.clone();
        }
        (!is_untouched(&work) || work.play.is_assisted()).then_some(work)
    }

    /// The record of that work. It is empty if there is none, or if its first moves are gone.
    pub fn work_record(&self) -> String {
        self.work().and_then(|work| whole_record(self.link(), &work.play)).unwrap_or_default()
    }

    /// What to tell a gradebook, if anything.
    pub fn report(&self) -> Option<Report> {
        // A hint before the first move must be remembered too.
        let has_hint =
            matches!(self.help.activity, Activity::Hint(_)) && self.timeline.is_for_credit();
        let round = self.timeline.credited().filter(|round| !is_untouched(round) || has_hint);
        if self.ownership.is_unclaimed() || round.is_none() && self.earned().is_none() {
            return None;
        }
        let round = round.filter(|_| !self.ownership.spares_platforms_save);
        Some(Report {
            save: round.map(|round| Save { current: round.clone(), previous: None }.to_text()),
            marks: self.earned(),
            student: self.link().student().unwrap_or_default().into(),
            record: self.work_record(),
            is_partial: false,
        })
    }
}
