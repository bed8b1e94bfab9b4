//! Whose game it is: the one that a course platform kept, or the one in the browser's storage.
//!
//! On a shared computer the browser's may be someone else's. So it earns no marks until the player
//! has said that it is theirs.

use std::rc::Rc;

use ninefold_core::{Plan, Playthrough, Refusal, Round, Save, Status, refuse};

use super::credit::is_untouched;
use super::marks::is_same;
use super::state::{Change, Session};

/// Whether the game for credit is known to be the player's.
#[derive(Clone)]
pub(super) enum Claim {
    /// Nothing takes marks here, or the game was stored under the player's id.
    Needless,
    /// It is.
    Made,
    /// It came from the browser's storage.
    Wanted,
    /// It is, but the browser's storage has this one, which has come further.
    Offered(Rc<Round>),
}

impl Session {
    /// This session, for a page that may pass marks on.
    #[must_use]
    pub fn before_a_gradebook(mut self) -> Self {
        if self.link.student().is_none() {
            self.claim = Claim::Made;
            self.doubt();
        }
        self
    }

    /// Notes that the round has come from the browser's storage.
    pub(super) fn doubt(&mut self) {
        let is_work = self.is_for_credit() && !is_untouched(&self.round);
        if is_work && !matches!(self.claim, Claim::Needless) {
            self.claim = Claim::Wanted;
            self.best_win = None;
        }
    }

    /// Follows up on a change to the round: a game that is begun here is the player's.
    pub(super) fn review_claim(&mut self) {
        let is_settled = match self.claim {
            Claim::Wanted => self.is_for_credit() && is_untouched(&self.round),
            Claim::Offered(_) => self.change == Change::Played,
            Claim::Needless | Claim::Made => false,
        };
        if is_settled {
            self.claim = Claim::Made;
        }
    }

    /// Whether the game for credit may be someone else's.
    pub fn is_unclaimed(&self) -> bool {
        matches!(self.claim, Claim::Wanted)
    }

    /// The game from the browser's storage that the player should be asked about now.
    pub fn in_question(&self) -> Option<&Round> {
        match &self.claim {
            Claim::Offered(round) => Some(round),
            // No platform has answered, so the question can wait until marks are at stake.
            Claim::Wanted if self.play().status() == Status::Won && self.is_for_credit() => {
                (self.link.is_fixed() || self.has_terms()).then_some(&self.round)
            }
            _ => None,
        }
    }

    pub(super) fn claim(&mut self, is_theirs: bool) {
        match (std::mem::replace(&mut self.claim, Claim::Made), is_theirs) {
            (Claim::Offered(round), true) => self.take(round),
            (Claim::Wanted, false) => self.take(afresh(&self.round)),
            (Claim::Needless, _) => self.claim = Claim::Needless,
            _ => {}
        }
    }

    /// Takes the platform's answer, with the save that it `kept`.
    pub(super) fn restore(&mut self, kept: &str) -> Result<(), Refusal> {
        self.is_greeted = true;
        if self.link.terms().answer.is_some() {
            return Ok(());
        }
        // A platform with nothing kept gives an empty text, or a one-character stand-in.
        let save = (kept.len() > 1).then(|| Save::from_text(kept)).transpose();
        self.spares_platforms_save = save.is_err();
        self.choose(save.clone().ok().flatten().map(|save| save.round));
        if let Err(fault) = save {
            refuse!("{fault} The course platform's copy is left as it is.");
        }
        Ok(())
    }

    /// Goes on with the platform's round, unless the player's own has come further.
    fn choose(&mut self, kept: Option<Rc<Round>>) {
        let here = self.credited().unwrap_or(&self.round).clone();
        let fits = |kept: &Rc<Round>| {
            let is_same_board = is_same(kept.play.puzzle(), here.play.puzzle());
            kept.play.game() == self.game() && (is_same_board || !self.link.is_fixed())
        };
        let kept = kept.filter(fits);
        let was_played = self.change != Change::Loaded;
        if self.is_unclaimed() {
            let own = kept.unwrap_or_else(|| afresh(&here));
            let is_further = is_ahead(&here.play, &own.play, was_played);
            self.claim = if is_further { Claim::Offered(here) } else { Claim::Made };
            self.take(own);
        } else if let Some(kept) = kept.filter(|it| !is_ahead(&here.play, &it.play, was_played)) {
            let had_help =
                is_same(kept.play.puzzle(), here.play.puzzle()) && here.play.is_assisted();
            self.take(kept);
            if had_help {
                self.round_mut().play.assist();
            }
        }
    }

    fn take(&mut self, round: Rc<Round>) {
        self.round = round;
        self.previous = None;
        self.loaded("");
    }
}

/// The board of `round`, with no moves.
fn afresh(round: &Round) -> Rc<Round> {
    let play = Playthrough::new(round.play.game(), round.play.puzzle().boxed());
    let mut fresh = Round::new(play, round.origin, round.options.clone());
    fresh.remember(&Plan { moves: round.line().into(), advised: false });
    Rc::new(fresh)
}

/// Whether `one` is the better win, or else has come further than `other`. Unless it `was_played`
/// in this visit, it may be the older of the two, and must then have come the same way.
fn is_ahead(one: &Playthrough, other: &Playthrough, was_played: bool) -> bool {
    match (one.status() == Status::Won, other.status() == Status::Won) {
        (true, true) => one.moves() < other.moves(),
        (false, false) => {
            let goes_on = one.words().zip(other.words()).all(|(own, others)| own == others);
            one.moves() > other.moves() && (was_played || goes_on)
        }
        (is_won, _) => is_won,
    }
}
