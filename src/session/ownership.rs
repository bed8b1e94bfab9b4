//! Whose game it is: the one that a course platform kept, or the one in the browser's storage.
//!
//! On a shared computer the browser's may be someone else's. So it earns no marks until the player
//! has said that it is theirs.

use std::rc::Rc;

use ninefold_core::{GameState, Playthrough, Refusal, Save, Status};
use ninefold_language::{Words, sentences, t};

use super::timeline::{Change, Timeline, afresh, is_same, is_untouched};

/// Whether the game for credit is known to be the player's.
#[derive(Clone, Default)]
enum Claim {
    /// Nothing takes marks here, or the game was stored under the player's id.
    #[default]
    Needless,
    /// It is.
    Made,
    /// It came from the browser's storage.
    Wanted,
    /// It is, but the browser's storage has this one, which has come further.
    Offered(Rc<GameState>),
}

#[derive(Clone, Default)]
pub struct Ownership {
    claim: Claim,
    /// Whether a course platform's answer has been taken.
    pub has_handshake: bool,
    /// Whether the platform has a save that this release can't read, and so mustn't replace.
    pub(super) spares_platforms_save: bool,
}

impl Ownership {
    /// For a page that may pass marks on.
    pub(super) fn before_a_gradebook(timeline: &Timeline) -> Self {
        let claim = if timeline.link.student().is_some() { Claim::Needless } else { Claim::Made };
        let mut ownership = Self { claim, ..Self::default() };
        ownership.doubt(timeline);
        ownership
    }

    /// Notes that the round has come from the browser's storage.
    pub(super) fn doubt(&mut self, timeline: &Timeline) {
        let is_work = timeline.is_for_credit() && !is_untouched(&timeline.round);
        if is_work && !matches!(self.claim, Claim::Needless) {
            self.claim = Claim::Wanted;
        }
    }

    /// Follows up on any action: a game that is begun here is the player's.
    pub(super) fn follow(&mut self, timeline: &Timeline) {
        let is_settled = match self.claim {
            Claim::Wanted => timeline.is_for_credit() && is_untouched(&timeline.round),
            Claim::Offered(_) => timeline.change == Change::Played,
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

    /// The browser's game, if it has come further than the platform's.
    pub(super) fn offered(&self) -> Option<&GameState> {
        if let Claim::Offered(round) = &self.claim { Some(round) } else { None }
    }

    /// Takes the player's word on whether the browser's game is theirs.
    pub(super) fn claim(&mut self, timeline: &mut Timeline, is_theirs: bool) {
        match (std::mem::replace(&mut self.claim, Claim::Made), is_theirs) {
            (Claim::Offered(round), true) => take(timeline, round),
            (Claim::Wanted, false) => take(timeline, afresh(&timeline.round)),
            (Claim::Needless, _) => self.claim = Claim::Needless,
            _ => {}
        }
    }

    /// Takes the platform's answer, with the save that it `kept`.
    pub(super) fn restore(&mut self, timeline: &mut Timeline, kept: &str) -> Result<(), Refusal> {
        self.has_handshake = true;
        if timeline.link.settings().answer.is_some() {
            return Ok(());
        }
        // A platform with nothing kept gives an empty text, or a one-character stand-in.
        let save = (kept.len() > 1).then(|| Save::from_text(kept)).transpose();
        self.spares_platforms_save = save.is_err();
        self.choose(timeline, save.clone().ok().flatten().map(|save| save.current));
        if let Err(fault) = save {
            return Err(Refusal::translated(sentences([
                &fault.words(),
                t!("assignment-copy-left"),
            ])));
        }
        Ok(())
    }

    /// Goes on with the platform's round, unless the player's own has come further.
    fn choose(&mut self, timeline: &mut Timeline, kept: Option<Rc<GameState>>) {
        let here = timeline.credited().unwrap_or(&timeline.round).clone();
        let link = &timeline.link;
        let fits = |kept: &Rc<GameState>| {
            let is_same_board = is_same(kept.play.puzzle(), here.play.puzzle());
            kept.play.game() == link.game() && (is_same_board || !link.is_fixed())
        };
        let kept = kept.filter(fits);
        let was_played = timeline.change != Change::Loaded;
        if self.is_unclaimed() {
            let own = kept.unwrap_or_else(|| afresh(&here));
            let is_further = is_ahead(&here.play, &own.play, was_played);
            self.claim = if is_further { Claim::Offered(here) } else { Claim::Made };
            take(timeline, own);
        } else if let Some(kept) = kept.filter(|it| !is_ahead(&here.play, &it.play, was_played)) {
            let had_help =
                is_same(kept.play.puzzle(), here.play.puzzle()) && here.play.is_assisted();
            take(timeline, kept);
            if had_help {
                timeline.assist();
            }
        }
    }
}

fn take(timeline: &mut Timeline, round: Rc<GameState>) {
    timeline.load(Save { current: round, previous: None });
}

/// Whether `one` is the better win, or else has come further than `other`. Unless it `was_played`
/// in this visit, it may be the older of the two, and must then have come the same way.
pub fn is_ahead(one: &Playthrough, other: &Playthrough, was_played: bool) -> bool {
    match (one.status() == Status::Won, other.status() == Status::Won) {
        (true, true) => one.moves() < other.moves(),
        (false, false) => {
            let goes_on = one.words().zip(other.words()).all(|(own, others)| own == others);
            one.moves() > other.moves() && (was_played || goes_on)
        }
        (is_won, _) => is_won,
    }
}
