//! Help that needs no solver's answer: the coach's advice, and having seen a review.

use ninefold_core::{Position, Status};

use super::help::{Help, Hint};
use super::marks::is_same;
use super::state::Session;

/// Gives the advice for a position that isn't won.
pub type Coach = fn(&dyn Position) -> Hint;

impl Session {
    /// Whether the coach is on.
    pub fn is_coached(&self) -> bool {
        self.coach.is_some()
    }

    /// Whether this game, which has ended, may be looked back at. That shows how to win it.
    pub fn can_be_reviewed(&self) -> bool {
        let play = self.play();
        self.link.terms().solve && play.moves() > 0 && play.words().count() == play.moves()
    }

    pub(super) fn switch_coach(&mut self, coach: Option<Coach>) {
        self.coach = coach.filter(|_| self.link.terms().hints);
        if matches!(self.help, Help::Hint(_)) {
            self.help = Help::None;
        }
        if coach.is_none() {
            self.message = "The coach is off.".into();
        }
    }

    /// Follows up on any action. The coach speaks whenever the solver doesn't.
    pub(super) fn go_on_helping(&mut self) {
        if self.play().status() == Status::Won {
            return;
        }
        if let (Some(coach), Help::None) = (self.coach, &self.help) {
            self.give_hint(coach(&**self.play().current()));
        }
        let play = self.play();
        if !play.is_assisted()
            && self.reviewed.as_ref().is_some_and(|it| is_same(it, play.puzzle()))
        {
            self.round_mut().play.assist();
        }
    }
}
