//! What only Light Up's solver is asked.

use std::rc::Rc;

use ninefold_core::lightup::{Board, GAME, LightUp};
use ninefold_core::{Params, Reply, Verdict};

use crate::{Problem, Question, Request};

/// Asks whether a puzzle has one solution, several or none.
pub struct Count(pub Rc<Board>);

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq)]
pub enum Solutions {
    /// The search hasn't come far enough to tell.
    Unknown,
    /// It has none.
    None,
    /// One was found, and others weren't ruled out.
    AtLeastOne,
    /// It has exactly one.
    One,
    /// Here are two of them.
    Several(Board, Board),
}

impl Question for Count {
    type Finding = Solutions;

    fn to_params(&self) -> Params {
        let position = LightUp::new(Board::clone(&self.0));
        Request::solve(&GAME, Problem::new(Rc::new(position))).to_params()
    }

    fn read_reply(reply: Reply) -> Solutions {
        let board = |name| reply.details.get(name)?.parse().ok();
        match (reply.verdict, board("solution").zip(board("other"))) {
            (_, Some((one, other))) => Solutions::Several(one, other),
            (Verdict::Impossible, _) => Solutions::None,
            (Verdict::Solved, _) if reply.details.get("unique").is_some() => Solutions::One,
            (Verdict::Solved, _) => Solutions::AtLeastOne,
            _ => Solutions::Unknown,
        }
    }
}
