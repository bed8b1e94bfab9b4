//! Which work earns credit, and what a gradebook is told of it.

use std::rc::Rc;

use ninefold_core::{Link, Origin, Record, Refusal, Round, Save, Status, Student, refuse};

use super::state::{Change, Session};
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
        if self.link.is_fixed() {
            !self.is_practice()
        } else {
            self.round.origin == Origin::Dealt && self.round.options == self.link.options()
        }
    }

    /// Whether this round is for credit, under a link that looks like homework.
    pub fn is_homework(&self) -> bool {
        let terms = self.link.terms();
        let has_terms = terms.is_embedded
            || terms.student != Student::Anybody
            || terms.id.is_some()
            || terms.within.is_some();
        has_terms && self.is_for_credit()
    }

    /// Whether someone may have set this round as work: it is homework, or its link names the board
    /// and gives it a title or forbids help.
    pub fn is_assigned(&self) -> bool {
        let terms = self.link.terms();
        let is_set = !terms.hints || !terms.solve || terms.title.is_some();
        self.is_homework() || is_set && self.link.is_fixed() && !self.is_practice()
    }

    /// The marks from 0 to 100, once the game is won. Where they hang on the minimum, they are the
    /// lower ones until the solver has had its say, since a reported score is never lowered.
    pub fn marks(&self) -> Option<usize> {
        let play = self.play();
        if play.status() != Status::Won {
            return None;
        }
        Some(self.link.grade(play.current().marks(), play.moves(), self.shortest.or(Some(0))))
    }

    /// What the student hands in.
    pub fn record(&self) -> String {
        Record::new(&self.link_in_force(), self.play()).to_string()
    }

    /// What to tell a gradebook that has `room` bytes for a save, if anything.
    pub fn report(&self, room: usize) -> Option<Report> {
        if !self.is_for_credit() || !self.is_own {
            return None;
        }
        let save =
            if self.spares_platforms_save { None } else { Save::text_within(&self.round, room) };
        Some(Report { save, marks: self.marks() })
    }

    /// Takes the save that the platform kept, if it can be read.
    pub(super) fn restore(&mut self, kept: &str) -> Result<(), Refusal> {
        // A platform with nothing kept gives an empty text, or a one-character stand-in.
        if kept.len() <= 1 {
            return Ok(());
        }
        let save = Save::from_text(kept);
        self.spares_platforms_save = save.is_err();
        match save {
            Ok(save) => self.adopt(save.round),
            Err(fault) => refuse!("{fault} The course platform's copy is left as it is."),
        }
        Ok(())
    }

    /// The platform's round wins, unless the player has come further since the page opened.
    fn adopt(&mut self, round: Rc<Round>) {
        let assigned = self.linked.as_ref().unwrap_or(&self.round);
        let is_same_board = round.play.puzzle().to_params() == assigned.play.puzzle().to_params();
        let fits = round.play.game() == self.game() && (is_same_board || !self.link.is_fixed());
        let is_behind = self.change != Change::Loaded && round.play.moves() <= self.play().moves();
        if !fits || is_behind {
            return;
        }
        let was_assisted = is_same_board && assigned.play.is_assisted();
        self.round = round;
        self.previous = None;
        self.is_own = true;
        if was_assisted {
            self.round_mut().play.assist();
        }
        self.loaded("");
    }
}
