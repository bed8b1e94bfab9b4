use ninefold_core::Params;
use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_protocol::{Aim, Problem, Solve, SolveResult};

pub fn puzzler(board: &str, rules: &str) -> Puzzler {
    GAME.import(board, &Params::new().with("rules", rules)).unwrap().start.of::<Puzzler>().clone()
}

pub fn solve(start: &Puzzler, aim: Aim) -> SolveResult {
    super::ask(&Solve(Problem { aim, ..Problem::new(&GAME, start) }))
}

/// The position at the end of the line that was `found`.
pub fn end(start: &Puzzler, found: &SolveResult) -> Puzzler {
    super::after(start, &found.solution().expect("a line was found").moves)
}
