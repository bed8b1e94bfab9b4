//! What the DPLL part says.

use ninefold_app::format::count;
use ninefold_core::lightup::Board;
use ninefold_core::lightup::cnf::{cell_of, variable};
use ninefold_solve::lightup::dpll::{Assignment, Cause, Dpll, DpllEvent};

use crate::lab::literals::{formula, literal};

pub(super) fn last_step(puzzle: &Board, dpll: &Dpll) -> String {
    let meaning = |set: i32| {
        let (what, place) =
            (if set > 0 { "a light" } else { "no light" }, puzzle.size().place(cell_of(set)));
        format!("{}, {what} at {place}", literal(set))
    };
    let clause = |index| (formula(dpll.clause(index)), dpll.clause(index).describe(puzzle));
    match dpll.last() {
        None => "Nothing is assigned. A step propagates, decides or backtracks.".into(),
        Some(DpllEvent::Assigned(Assignment { literal, cause: Cause::Forced(index), .. })) => {
            let (clause, rule) = clause(index);
            format!("The clause {clause} forces {}. {rule}", meaning(literal))
        }
        Some(DpllEvent::Assigned(Assignment { literal, level, .. })) => {
            let guess = meaning(literal);
            format!("No clause is unit, so it is time to guess. Decision {level}: {guess}.")
        }
        Some(DpllEvent::Conflict(index)) => {
            let (clause, rule) = clause(index);
            format!("Conflict: the clause {clause} is false. {rule}")
        }
        Some(DpllEvent::Backtracked(undone, step)) => format!(
            "Backtracked over {}. The decision {} failed, which leaves {}.",
            count(undone, "assignment", "assignments"),
            literal(-step.literal),
            meaning(step.literal)
        ),
        Some(DpllEvent::Satisfied) => "Every clause is true: these lights solve the puzzle.".into(),
        Some(DpllEvent::Refuted) => {
            "No decision is left to take back, so there is no solution.".into()
        }
    }
}

/// What the student may do now, with the open cell that is `picked`.
pub(super) fn decision_prompt(dpll: &Dpll, picked: Option<usize>) -> String {
    match picked {
        Some(cell) => format!("Decide variable {}:", variable(cell)),
        None if dpll.awaits_decision() => "A decision is next. Pick an open cell, or Step.".into(),
        None if dpll.has_ended() => "The run is over.".into(),
        None => "You may decide once no clause is unit.".into(),
    }
}
