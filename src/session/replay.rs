//! Playing somebody's answer through. Such a game is helped, earns nothing, and isn't saved.

use ninefold_core::{Refusal, Reply};
use ninefold_protocol::Replay;

use super::help::{Help, Showing};
use super::state::Session;
use crate::words;

impl Session {
    /// Whether this round is the one that the link has an answer to.
    pub fn is_replay(&self) -> bool {
        self.link.terms().answer.is_some() && !self.is_practice()
    }

    /// The question for the answer's moves, until they have come or the player has moved.
    pub fn replaying(&self) -> Option<Replay> {
        let answer = self.link.terms().answer.clone().filter(|_| self.awaits_answer)?;
        Some(Replay { game: self.game(), position: self.play().current().clone(), answer })
    }

    pub(super) fn replay(&mut self, Reply { moves, message, .. }: Reply) {
        if !std::mem::take(&mut self.awaits_answer) {
            return;
        }
        let fault = Some(message).filter(|it| !it.is_empty()).map(Refusal::new);
        match moves.split_ascii_whitespace().count() {
            0 => self.alert = fault,
            count => {
                let summary = format!("Playing {} of an answer.", words::moves(count));
                self.message = summary.clone().into();
                self.help = Help::Showing(Showing { fault, ..Showing::new(&moves, summary) });
            }
        }
    }
}
