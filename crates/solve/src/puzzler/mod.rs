//! Puzzler's solver: a way to clear a board or a proof that there is none, or a high score.
//!
//! A hint is a whole line, so that later hints can keep to it. A deal comes with a line too.

mod beam;
mod column;
mod column_cost;
mod deal;
mod evaluator;
mod guide;
mod last_winnable;
mod layer;
mod novelty;
mod planner;
mod solver;
mod trial;
mod weights;

pub use beam::ScoredLine;
pub(crate) use last_winnable::LastWinnableSearch;
pub use solver::PuzzlerSolver;
pub use trial::trial;
pub use weights::{Weight, Weights};

use ninefold_core::Random;
use ninefold_core::puzzler::GAME;
use ninefold_protocol::{Problem, SolveResult};

use crate::descriptor::GameSolver;
use crate::job::Started;

pub(crate) const SOLVER: GameSolver = GameSolver {
    game: &GAME,
    deal: |options, seed| Ok(Box::new(deal::PuzzlerDealer::new(options, seed)?)),
    solve,
    hint: |problem| solve(problem, 0),
};

fn solve(problem: &Problem, seat: usize) -> Started<SolveResult> {
    let mut solver = PuzzlerSolver::new(&problem.position.read_as()?, problem.aim);
    // Each helper's luck is its own.
    solver.planner.random = Random::from_seed(&format!("search {seat}"));
    solver.know(&problem.known);
    Ok(Box::new(solver))
}
