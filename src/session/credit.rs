//! Which work earns credit, and what a gradebook is told of it.

use std::rc::Rc;

use ninefold_core::{Day, Link, Origin, Playthrough, Record, Round, Save, Status, Student};

use super::help::Help;
use super::state::Session;
use crate::gradebook::Report;

impl Session {
    /// Whether the player has left the board that the link names for another.
    pub fn is_practice(&self) -> bool {
        self.link.is_fixed() && self.round.origin != Origin::Linked
    }

    /// The link that this round is played under.
    pub fn link_in_force(&self) -> Rc<Link> {
        if self.is_practice() { Rc::new(self.link.practice()) } else { self.link.clone() }
    }

    /// Whether this round is the work that the link asks for, and not practice beside it.
    pub fn is_for_credit(&self) -> bool {
        if self.link.terms().answer.is_some() {
            false
        } else if self.link.is_fixed() {
            !self.is_practice()
        } else {
            self.round.origin == Origin::Dealt && self.round.options == self.link.options()
        }
    }

    /// The day whose puzzle this round is.
    pub fn day(&self) -> Option<Day> {
        self.link.terms().daily.filter(|_| self.is_for_credit())
    }

    /// The round that is for credit: this one, or the one that was left for practice.
    pub(super) fn credited(&self) -> Option<&Rc<Round>> {
        if self.is_for_credit() { Some(&self.round) } else { self.linked.as_ref() }
    }

    /// Whether the link looks like homework. An id alone doesn't, since practice boards keep it.
    pub fn has_terms(&self) -> bool {
        let terms = self.link.terms();
        terms.is_embedded
            || terms.student != Student::Anybody
            || terms.id.is_some() && self.link.is_fixed()
            || terms.within.is_some()
    }

    /// Whether someone may have set the link as work: it looks like homework, or it names the board
    /// and gives it a title or instructions, or forbids help.
    pub fn is_set(&self) -> bool {
        let terms = self.link.terms();
        let is_dressed =
            !terms.hints || !terms.solve || terms.title.is_some() || terms.note.is_some();
        terms.answer.is_none() && (self.has_terms() || is_dressed && self.link.is_fixed())
    }

    /// Whether this round is the work that someone may have set.
    pub fn is_assigned(&self) -> bool {
        self.is_set() && self.is_for_credit()
    }

    /// The record of this round as it stands, whatever it would earn.
    pub fn record(&self) -> String {
        Record::new(&self.link_in_force(), self.play()).to_string()
    }

    /// The record of this round, if handing it in earns marks.
    pub fn record_to_hand_in(&self) -> Option<String> {
        self.record_of(Some(self.play()).filter(|_| !self.is_practice() && !self.is_replay())?)
    }

    /// The record of the best win of this visit, if handing it in earns marks.
    pub fn best_record(&self) -> Option<String> {
        self.record_of(self.best_win.as_ref()?)
    }

    fn record_of(&self, play: &Playthrough) -> Option<String> {
        self.whole_record(play).filter(|_| play.status() == Status::Won)
    }

    /// The record of `play`, unless its early moves were folded away.
    fn whole_record(&self, play: &Playthrough) -> Option<String> {
        (play.words().count() == play.moves()).then(|| Record::new(&self.link, play).to_string())
    }

    /// What to tell a gradebook that has `room` bytes for a save, if anything.
    pub fn report(&self, room: usize) -> Option<Report> {
        // A hint before the first move must be remembered too.
        let has_hint = matches!(self.help, Help::Hint(_)) && self.is_for_credit();
        let round = self.credited().filter(|round| !is_untouched(round) || has_hint);
        if self.is_unclaimed() || round.is_none() && self.earned().is_none() {
            return None;
        }
        let play = self.best_win.as_ref().or(round.map(|round| &round.play));
        let round = round.filter(|_| !self.spares_platforms_save);
        Some(Report {
            save: round.and_then(|round| Save::text_within(round, room)),
            marks: self.earned(),
            student: self.link.student().unwrap_or_default().into(),
            record: play.and_then(|play| self.whole_record(play)).unwrap_or_default(),
            is_partial: false,
        })
    }
}

/// Whether no move was ever made in `round`.
pub(super) fn is_untouched(round: &Round) -> bool {
    round.play.moves() == 0 && !round.play.can_redo()
}
