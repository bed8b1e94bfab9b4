//! The list of solvers, and the jobs that any game has.

use ninefold_core::{Game, Params, Position};
use ninefold_protocol::{Deal, Failure, Problem, SolveResult};

use crate::descriptor::{Dealing, GameSolver};
use crate::job::Started;
use crate::{lightup, pieces, puzzler, sliding};

static SOLVERS: &[GameSolver] =
    &[sliding::SOLVER, puzzler::SOLVER, lightup::SOLVER, pieces::SOLVER];

pub(crate) fn solver_of(name: &str) -> Result<&'static GameSolver, Failure> {
    let game = Game::named(name)?;
    let solver = SOLVERS.iter().find(|solver| solver.game == game);
    solver.ok_or_else(|| Failure::NoSolver { game: game.name.into() })
}

/// Starts to deal a board. The finding is `Ok(None)` until that is done.
pub fn start_deal(Deal { game, options, seed }: &Deal) -> Started<Dealing> {
    (solver_of(game)?.deal)(options, seed)
}

/// Starts to solve a problem of any game.
pub fn start_solve(problem: &Problem) -> Started<SolveResult> {
    (solver_of(&problem.position.game)?.solve)(problem, 0)
}

/// The board that `seed` deals, with the solver's help where the game needs it.
pub fn deal(game: &Game, options: &Params, seed: &str) -> Result<Box<dyn Position>, Failure> {
    if let Some(position) = game.deal(options, seed)? {
        return Ok(position);
    }
    let mut job = start_deal(&Deal::new(game, options.clone(), seed))?;
    job.finish();
    Ok(job.finding()?.expect("a finished deal has a board").start.read()?)
}
