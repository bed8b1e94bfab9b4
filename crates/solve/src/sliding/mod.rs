//! Short and shortest solutions of sliding puzzles, and deals by distance.
//!
//! A [`SlidingSolver`] answers at once by a method that always works (`construct`). Then ever wider
//! beam searches shorten the answer (`beam_attempt`) while IDA* raises the lower bound
//! (`prover`), until the two meet.

mod beam;
mod beam_attempt;
mod construct;
mod deal;
mod ida_star;
mod linear_conflict;
mod move_pruning;
mod patterns;
mod permutation;
mod prover;
mod puzzle;
mod review;
mod row_guide;
mod scheduler;
mod small_deal;
mod solver;
mod work_units;

pub mod lab;
pub mod trial;

pub use patterns::HugeTables;
pub(crate) use review::GameReview;
pub use solver::SlidingSolver;

use ninefold_core::sliding::GAME;
use ninefold_protocol::{Failure, Problem, SolveResult};

use crate::descriptor::GameSolver;
use crate::job::{SLICE, Started};

pub(crate) const SOLVER: GameSolver = GameSolver {
    game: &GAME,
    deal: deal::start,
    solve,
    hint: |problem| knowing(SlidingSolver::for_hint(&problem.position.read_as()?), &problem.known),
};

fn solve(problem: &Problem, seat: usize) -> Started<SolveResult> {
    let sliding = &problem.position.read_as()?;
    match problem.effort {
        Some(effort) => Ok(Box::new(SlidingSolver::for_marks(sliding, SLICE * u64::from(effort)))),
        None if seat == 0 => knowing(SlidingSolver::new(sliding), &problem.known),
        None => knowing(SlidingSolver::new(sliding).adjusted(|it| it.help(seat)), &problem.known),
    }
}

/// `solver`, whose answer is never longer than the `known` moves that win, if there are any.
fn knowing(mut solver: SlidingSolver, known: &str) -> Started<SolveResult> {
    if !known.trim().is_empty() {
        let tiles: Result<Vec<u8>, _> = known.split_ascii_whitespace().map(str::parse).collect();
        solver.know(&tiles.map_err(|_| Failure::WrongKnownMoves)?)?;
    }
    Ok(Box::new(solver))
}
