//! What the search part works on: a board, and the student's own heuristic if the tab has one.

use std::rc::Rc;
use std::sync::Arc;

use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::{Heuristic, Method};
use ninefold_solve::sliding::lab::{OwnHeuristic, TextbookSearch};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct SearchProps {
    pub problem: Rc<SearchProblem>,
    pub method: Method,
}

pub(super) struct SearchProblem {
    pub puzzle: Sliding,
    pub own: Option<Arc<OwnHeuristic>>,
}

/// The tab's heuristic can't change while the lab is open.
impl PartialEq for SearchProblem {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

impl SearchProblem {
    /// A search that hasn't begun, or why `method` can't be used here.
    pub fn search(&self, method: Method) -> Result<TextbookSearch, Refusal> {
        match self.why_not_own().filter(|_| method.guide() == Some(Heuristic::Own)) {
            Some(reason) => Err(Refusal::new(reason)),
            None => TextbookSearch::with_own(&self.puzzle, method, self.own.as_ref()),
        }
    }

    /// The heuristics on offer.
    pub fn heuristics(&self) -> Vec<Heuristic> {
        let is_offered = |it: &Heuristic| *it != Heuristic::Own || self.why_not_own().is_none();
        Heuristic::ALL.into_iter().map(|(_, it)| it).filter(is_offered).collect()
    }

    /// Why the student's heuristic isn't on offer, if it isn't.
    pub fn why_not_own(&self) -> Option<String> {
        let (target, size) = (self.puzzle.target(), self.puzzle.target().size());
        match self.own.as_deref().map(OwnHeuristic::goal) {
            None => Some(
                "Your heuristic isn't in this tab. It stays in the tab where you took it to the lab \
                 from the Python page."
                    .into(),
            ),
            Some(goal) if goal.size() != size => {
                Some(format!("Your heuristic is for 3×3 boards, and this one is {size}."))
            }
            Some(goal) if goal != target => {
                Some(format!("Your heuristic is for the goal {goal}, and this board's is {target}."))
            }
            Some(_) => None,
        }
    }
}
