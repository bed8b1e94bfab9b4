//! What the solver says of the puzzle that is being drawn.

use ninefold_core::lightup::{Board, Field};
use ninefold_language::t;
use ninefold_protocol::lightup::{CountLightUp, SolutionCount};
use yew::prelude::*;

use crate::browser::solver::use_answer;

/// How many seconds the solver may count.
const PATIENCE: u32 = 10;

/// How many solutions `board` has, once the solver has finished with it.
#[hook]
pub fn use_solutions(board: &Board) -> Option<SolutionCount> {
    let answer = use_answer(Some(&CountLightUp(board.clone())), PATIENCE);
    answer.filter(|it| it.is_last).map(|it| it.finding.unwrap_or(SolutionCount::Unknown))
}

pub fn sentence(solutions: Option<&SolutionCount>) -> &'static str {
    match solutions {
        None => t!("lightup-counting"),
        Some(SolutionCount::Several(..)) => {
            t!("lightup-solutions-several")
        }
        Some(SolutionCount::None) => t!("lightup-solutions-none"),
        Some(SolutionCount::One) => t!("lightup-solutions-one"),
        Some(SolutionCount::AtLeastOne) => {
            t!("lightup-solutions-some")
        }
        Some(SolutionCount::Unknown) => t!("lightup-solutions-unknown"),
    }
}

/// Which of two solutions alone has a light on `cell`, where there are several.
pub fn only_in(solutions: Option<&SolutionCount>, cell: usize) -> Option<usize> {
    let Some(SolutionCount::Several(a, b)) = solutions else { return None };
    match (a.fields()[cell], b.fields()[cell]) {
        (Field::Light, Field::Empty) => Some(0),
        (Field::Empty, Field::Light) => Some(1),
        _ => None,
    }
}
