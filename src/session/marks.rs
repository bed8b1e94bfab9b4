//! The marks that a win earns.

use std::cmp::Reverse;
use std::rc::Rc;

use ninefold_core::{Playthrough, Position, Refusal, Reply, Status, Verdict, refuse};
use ninefold_protocol::{Problem, Request};

use super::state::Session;

/// What the moves on one board are measured against, where full marks hang on the minimum.
#[derive(Clone)]
pub(super) struct Par {
    board: Rc<dyn Position>,
    /// The length of the shortest solution that the solver found. It is 0 if the solver failed.
    moves: usize,
}

impl Session {
    /// The marks from 0 to 100 of this round, once it is won and they are known.
    pub fn marks(&self) -> Option<usize> {
        self.marks_of(self.play())
    }

    /// The marks of the best win of this visit, once they are known.
    pub fn earned(&self) -> Option<usize> {
        self.marks_of(self.best_win.as_ref()?)
    }

    /// Whether there is a win whose marks wait for the solver.
    pub fn is_being_marked(&self) -> bool {
        self.best_win.is_some() && self.earned().is_none()
    }

    fn marks_of(&self, play: &Playthrough) -> Option<usize> {
        let shortest = match self.link.terms().within {
            Some(_) => Some(self.par_of(play)?),
            None => None,
        };
        let marks = self.link.grade(play.current().marks(), play.moves(), shortest);
        (play.status() == Status::Won).then_some(marks)
    }

    fn par_of(&self, play: &Playthrough) -> Option<usize> {
        let round = self.credited().filter(|round| is_same(round.play.puzzle(), play.puzzle()));
        let par = self.par.as_ref().filter(|par| is_same(&par.board, play.puzzle()));
        round.and_then(|round| round.minimum).or(par.map(|par| par.moves))
    }

    /// Whether this round's minimum is the one that marks hang on.
    pub(super) fn is_measured(&self) -> bool {
        self.link.terms().within.is_some() && self.is_for_credit()
    }

    /// The search that marks wait for. It begins with the game, so that it is usually over by the
    /// win, and it is the one that `verify` makes.
    pub fn judging(&self) -> Option<Request> {
        let play = &self.link.terms().within.and(self.credited())?.play;
        let problem =
            Problem { effort: Some(Problem::EFFORT), ..Problem::new(play.puzzle().clone()) };
        self.par_of(play).is_none().then(|| Request::solve(self.game(), problem))
    }

    pub(super) fn take_par(&mut self, reply: &Reply) -> Result<(), Refusal> {
        let Some(board) = self.credited().map(|round| round.play.puzzle().clone()) else {
            return Ok(());
        };
        let moves = reply.moves.split_ascii_whitespace().count();
        self.par = Some(Par { board, moves });
        match reply.verdict {
            Verdict::Best if self.is_for_credit() => self.round_mut().minimum = Some(moves),
            Verdict::Refused => {
                refuse!("The minimum, which full marks hang on, wasn't found. {}", reply.message)
            }
            _ => {}
        }
        Ok(())
    }

    /// Remembers this round if it is the player's best win for credit.
    pub(super) fn note_win(&mut self) {
        let play = self.play();
        if play.status() != Status::Won || !self.is_for_credit() || self.is_unclaimed() {
            return;
        }
        let rank = |play: &Playthrough| (play.current().marks(), Reverse(play.moves()));
        let beats =
            |best: &Playthrough| rank(play) >= rank(best) || !is_same(play.puzzle(), best.puzzle());
        if self.best_win.as_ref().is_none_or(beats) {
            self.best_win = Some(play.clone());
        }
    }
}

pub(super) fn is_same(one: &Rc<dyn Position>, other: &Rc<dyn Position>) -> bool {
    Rc::ptr_eq(one, other) || one.to_params() == other.to_params()
}
