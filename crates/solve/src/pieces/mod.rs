//! Solving, counting and dealing Nine Pieces, all by one [`Backtracker`].

mod backtracker;
mod counter;
mod deal;
mod difficulty;
mod moves;
mod restarts;
mod solver;

pub use backtracker::{BacktrackEvent, Backtracker};
pub use counter::SolutionCounter;
pub use solver::PiecesSolver;

use ninefold_core::pieces::GAME;

use crate::descriptor::GameSolver;
use crate::job::mapped;

pub(crate) const SOLVER: GameSolver = GameSolver {
    game: &GAME,
    deal: deal::start,
    solve: |problem, _| Ok(Box::new(PiecesSolver::new(&problem.position.read_as()?))),
    hint: |problem| {
        let solver = PiecesSolver::new(&problem.position.read_as()?);
        Ok(mapped(Box::new(solver), |solver| solver.result(moves::hint)))
    },
};
