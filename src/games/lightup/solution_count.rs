//! What the solver says of the puzzle that is being drawn.

use ninefold_core::lightup::{Board, Field};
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
        None => "Counting solutions…",
        Some(SolutionCount::Several(..)) => {
            "Several solutions. A and B show where the lights of two differ."
        }
        Some(SolutionCount::None) => "No solution.",
        Some(SolutionCount::One) => "Exactly one solution.",
        Some(SolutionCount::AtLeastOne) => {
            "At least one solution. There was no time to rule out others."
        }
        Some(SolutionCount::Unknown) => "The solver couldn't count the solutions.",
    }
}

/// The letter of the solution that alone has a light on `cell`, where there are several.
pub fn only_in(solutions: Option<&SolutionCount>, cell: usize) -> Option<&'static str> {
    let Some(SolutionCount::Several(a, b)) = solutions else { return None };
    match (a.fields()[cell], b.fields()[cell]) {
        (Field::Light, Field::Empty) => Some("A"),
        (Field::Empty, Field::Light) => Some("B"),
        _ => None,
    }
}
