use ninefold_core::sliding::{GAME, Sliding};
use ninefold_core::{Params, Position, Status};
use ninefold_protocol::sliding::SlidingExplanation;
use ninefold_protocol::{Explanation, Problem, Solution, SolveResult};
use ninefold_solve::sliding::SlidingSolver;
use ninefold_solve::{BoxedJob, Job};

pub fn sliding(board: &str, goal: &str) -> Sliding {
    GAME.import(board, &Params::new().with("goal", goal)).unwrap().start.of::<Sliding>().clone()
}

pub fn problem(position: &Sliding) -> Problem {
    Problem::new(&GAME, position)
}

pub fn start(position: &Sliding) -> BoxedJob<SolveResult> {
    ninefold_solve::start_solve(&problem(position)).unwrap()
}

pub fn solution(result: SolveResult) -> Solution {
    result.solution().expect("the board is solvable").clone()
}

/// The proved lower bound that comes with `solution`.
pub fn bound(solution: &Solution) -> usize {
    match solution.explanation {
        Explanation::Sliding(SlidingExplanation::Bounds { bound, .. }) => bound,
        _ => panic!("{solution:?} has no bound"),
    }
}

/// The length of `solution`, which the rules must accept as a win.
pub fn replayed(position: &Sliding, solution: &Solution) -> usize {
    assert_eq!(super::after(position, &solution.moves).status(), Status::Won, "{position}");
    solution.length()
}

/// The proved minimum, whose moves the rules must accept as a win.
pub fn minimum(position: &Sliding) -> usize {
    let mut solver = SlidingSolver::new(position);
    solver.finish();
    let mut position = position.clone();
    solver.solution().unwrap().iter().for_each(|&tile| position.slide(tile).unwrap());
    assert_eq!(position.status(), Status::Won);
    solver.minimum().unwrap()
}
