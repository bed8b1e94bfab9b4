//! What the tests of Light Up share with those in `reference/`.

use ninefold_core::lightup::{Board, CellContent, Field, LightUp, cnf};
use ninefold_core::{Position, Reply, Status};
use ninefold_solve::Job;
use ninefold_solve::lightup::dpll::{Assignment, Cause, Dpll, Event, Tally};
use ninefold_solve::lightup::{Hint, Solver};

pub fn position(board: &str, moves: &str) -> LightUp {
    let mut position = LightUp::new(board.parse().unwrap());
    play(&mut position, moves);
    position
}

pub fn play(position: &mut LightUp, moves: &str) {
    moves.split_whitespace().for_each(|word| position.play(word).unwrap());
}

pub fn solve(position: &LightUp) -> Solver {
    let mut solver = Solver::new(position.clone());
    solver.finish();
    if solver.reply().is_solved() {
        let mut replayed = position.clone();
        play(&mut replayed, &solver.reply().moves);
        assert_eq!(replayed.status(), Status::Won, "{position}");
    }
    solver
}

pub fn hint(position: &LightUp) -> Reply {
    let mut hint = Hint::new(position.clone());
    hint.finish();
    hint.reply()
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
        let (hint, before) = (hint(&position), position.clone());
        let kind = KINDS.iter().position(|&kind| Some(kind) == hint.details.get("kind"));
        hardest = hardest.max(kind.expect("the step is forced"));
        play(&mut position, &hint.moves);
        assert!(position != before && keeps(solution, &position), "{before}: {}", hint.message);
    }
    KINDS[hardest]
}

/// Runs DPLL to its end, checks each step against the clauses, and compares the result with batsat's.
/// `wish` gives the decisions.
pub fn check_dpll(puzzle: &Board, mut wish: impl FnMut() -> Option<i32>) -> Tally {
    let mut dpll = Dpll::new(puzzle).unwrap();
    while !dpll.has_ended() {
        assert!(dpll.tally().steps < 5_000_000, "{puzzle}: {:?}", dpll.tally());
        let event = dpll.advance(wish());
        let is_false = |&&it: &&i32| dpll.values()[cnf::cell_of(it)] == Some(it < 0);
        let left = |clause| -> Vec<i32> {
            dpll.clause(clause).literals.iter().filter(|it| !is_false(it)).copied().collect()
        };
        match event {
            Event::Assigned(Assignment { literal, cause: Cause::Forced(clause), .. }) => {
                assert_eq!(left(clause), [literal]);
            }
            Event::Conflict(clause) => assert!(left(clause).is_empty()),
            _ => {}
        }
    }
    let solver = solve(&LightUp::new(puzzle.without_lights()));
    assert_eq!(dpll.last() == Some(Event::Refuted), solver.solutions().is_empty(), "{puzzle}");
    let (lit, faults) = puzzle.judge(&dpll.lights());
    assert_eq!(faults.is_empty(), !solver.solutions().is_empty(), "{puzzle}");
    if let [only] = solver.solutions() {
        assert_eq!(&lit, only);
    }
    dpll.tally()
}
