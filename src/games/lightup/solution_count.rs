//! What the solver says of the puzzle that is being drawn.

use std::rc::Rc;

use ninefold_core::lightup::{Board, Field};
use ninefold_protocol::Answer;
use ninefold_protocol::lightup::{CountLightUp, SolutionCount};
use yew::prelude::*;

use crate::browser::solver::{SolverAnswer, use_solver};

/// How many seconds the solver may count.
const PATIENCE: u32 = 10;

/// How many solutions `board` has, once the solver has finished with it.
#[hook]
pub fn use_solutions(board: &Rc<Board>) -> Option<SolutionCount> {
    let counted = use_state(|| None::<(Rc<Board>, SolutionCount)>);
    let (setter, asked) = (counted.setter(), board.clone());
    let hear = move |Answer { finding, is_last }: SolverAnswer<SolutionCount>| {
        if is_last {
            setter.set(Some((asked.clone(), finding.unwrap_or(SolutionCount::Unknown))));
        }
    };
    use_solver(Some(&CountLightUp(Board::clone(board))), PATIENCE, hear.into());
    match &*counted {
        Some((asked, solutions)) if asked == board => Some(solutions.clone()),
        _ => None,
    }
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
