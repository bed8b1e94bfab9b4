//! The solver's assignment on the board.

use ninefold_app::board::Grid;
use ninefold_app::games::lightup::faces;
use ninefold_core::AnyPlay;
use ninefold_core::lightup::cnf::cell_of;
use ninefold_core::lightup::{Board, LightUp};
use ninefold_solve::lightup::dpll::{Cause, Dpll, DpllEvent};

use crate::lab::literals::{marked, with_literal};

/// The board with the latest step's clause on it and perhaps a cell that is `picked` for a decision,
/// and the cell that the step was about.
pub(super) fn draw(puzzle: &Board, dpll: &Dpll, picked: Option<usize>) -> (Grid, Option<usize>) {
    let mut position = LightUp::new(puzzle.judge(&dpll.lights()).0);
    let mut causes = vec![None; puzzle.size().area()];
    for step in dpll.trail() {
        let cell = cell_of(step.literal);
        causes[cell] = Some(step.cause);
        if step.literal < 0 {
            let (row, col) = puzzle.size().row_col(cell);
            // A block takes no mark, and needs none.
            let _ = position.play(&format!("X{row},{col}"));
        }
    }
    let (literals, latest, is_conflict) = match dpll.last() {
        Some(DpllEvent::Conflict(clause)) => (dpll.clause(clause).literals.clone(), None, true),
        Some(DpllEvent::Assigned(step) | DpllEvent::Backtracked(_, step)) => match step.cause {
            Cause::Forced(clause) => {
                (dpll.clause(clause).literals.clone(), Some(step.literal), false)
            }
            Cause::Decided | Cause::Flipped => (vec![step.literal], Some(step.literal), false),
        },
        _ => (Vec::new(), None, false),
    };
    let face = faces(&position, false);
    let grid = Grid::new(puzzle.size(), |cell| {
        let mut face = face(cell);
        if causes[cell] == Some(Cause::Decided) {
            face = marked(face, "decided", "decided");
        }
        if let Some(&literal) = literals.iter().find(|&&literal| cell_of(literal) == cell) {
            face = with_literal(face, literal);
            if is_conflict {
                face = marked(face, "at-fault", "in the conflict");
            } else if Some(literal) == latest {
                face = marked(face, "latest", "just set");
            }
        }
        if Some(cell) == picked { marked(face, "picked", "picked") } else { face }
    });
    (grid, latest.or(literals.first().copied()).map(cell_of))
}
