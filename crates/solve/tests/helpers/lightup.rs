use ninefold_core::lightup::{Board, CellContent, Field, GAME, LightUp, cnf};
use ninefold_core::{Position, Status};
use ninefold_protocol::lightup::LightUpExplanation as Reason;
use ninefold_protocol::{Explanation, Hint, Problem, Solution};
use ninefold_solve::Job;
use ninefold_solve::lightup::LightUpSolver;
use ninefold_solve::lightup::dpll::{Assignment, Cause, Dpll, DpllCounts, DpllEvent};

use super::after;

pub fn position(board: &str, moves: &str) -> LightUp {
    after(&LightUp::new(board.parse().unwrap()), moves)
}

pub fn solve(position: &LightUp) -> LightUpSolver {
    let mut solver = LightUpSolver::new(position.clone());
    solver.finish();
    if let Some(solution) = solver.finding().solution() {
        assert_eq!(after(position, &solution.moves).status(), Status::Won, "{position}");
    }
    solver
}

/// The hint, unless the puzzle has no solution.
pub fn hint(position: &LightUp) -> Option<Solution> {
    super::ask(&Hint(Problem::new(&GAME, position))).solution().cloned()
}

pub fn kind_of(hint: &Solution) -> &'static str {
    let Explanation::LightUp(reason) = &hint.explanation else { panic!("{hint:?}") };
    match reason {
        Reason::Solution { .. } | Reason::AlreadySolved => "none",
        Reason::NeedsAll { .. } | Reason::Satisfied { .. } | Reason::OnlySource { .. } => "easy",
        Reason::Starves { .. } => "medium",
        Reason::PairForcesLights { .. }
        | Reason::PairForbidsLights { .. }
        | Reason::Refuted { .. } => "hard",
        Reason::DeepSearch { .. } => "search",
        Reason::Choice { .. } => "choice",
        Reason::Mistake { .. } | Reason::JointMistake { .. } => "mistake",
    }
}

/// Whether `solution` keeps all the lights and marks of `position`.
pub fn keeps(solution: &Board, position: &LightUp) -> bool {
    solution.fields().iter().enumerate().all(|(cell, &field)| match position.at(cell) {
        Some(CellContent::Light) => field == Field::Light,
        Some(CellContent::Mark) => field != Field::Light,
        _ => true,
    })
}

/// Plays hints to the end, and gives the hardest kind among them.
pub fn follow_hints(solution: &Board) -> &'static str {
    const KINDS: [&str; 4] = ["easy", "medium", "hard", "search"];
    let (mut position, mut hardest) = (LightUp::new(solution.without_lights()), 0);
    while position.status() != Status::Won {
        let (hint, before) = (hint(&position).unwrap(), position.clone());
        let kind = KINDS.iter().position(|&kind| kind == kind_of(&hint));
        hardest = hardest.max(kind.expect("the step is forced"));
        position = after(&position, &hint.moves);
        assert!(
            position != before && keeps(solution, &position),
            "{before}: {:?}",
            hint.explanation
        );
    }
    KINDS[hardest]
}

/// Runs DPLL to its end, checks each step against the clauses, and compares the result with batsat's.
/// `wish` gives the decisions.
pub fn check_dpll(puzzle: &Board, mut wish: impl FnMut() -> Option<i32>) -> DpllCounts {
    let mut dpll = Dpll::new(puzzle).unwrap();
    while !dpll.has_ended() {
        assert!(dpll.counts().steps < 5_000_000, "{puzzle}: {:?}", dpll.counts());
        let event = dpll.advance(wish());
        let is_false = |&&it: &&i32| dpll.values()[cnf::cell_of(it)] == Some(it < 0);
        let left = |clause| -> Vec<i32> {
            dpll.clause(clause).literals.iter().filter(|it| !is_false(it)).copied().collect()
        };
        match event {
            DpllEvent::Assigned(Assignment { literal, cause: Cause::Forced(clause), .. }) => {
                assert_eq!(left(clause), [literal]);
            }
            DpllEvent::Conflict(clause) => assert!(left(clause).is_empty()),
            _ => {}
        }
    }
    let solver = solve(&LightUp::new(puzzle.without_lights()));
    assert_eq!(dpll.last() == Some(DpllEvent::Refuted), solver.solutions().is_empty(), "{puzzle}");
    let (lit, faults) = puzzle.judge(&dpll.lights());
    assert_eq!(faults.is_empty(), !solver.solutions().is_empty(), "{puzzle}");
    if let [only] = solver.solutions() {
        assert_eq!(&lit, only);
    }
    dpll.counts()
}
