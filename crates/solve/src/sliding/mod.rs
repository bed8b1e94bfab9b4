//! Short and shortest solutions of sliding puzzles, and deals by distance.
//!
//! A [`Solver`] answers at once by a method that always works (`construct`). Then ever wider beam
//! searches shorten the answer (`attempt`) while IDA* raises the lower bound (`proof`), until the
//! two meet.
//!
//! ```
//! use ninefold_core::{Params, sliding};
//! use ninefold_solve::{Job, sliding::Solver};
//!
//! let position = sliding::GAME.read("2 8 7/5 3 4/6 1 0", &Params::new())?.start;
//! let mut solver = Solver::new(position.of());
//! solver.finish();
//! assert_eq!(solver.minimum(), Some(24));
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

mod attempt;
mod beam;
mod conflict;
mod construct;
mod deal;
mod lots;
mod patterns;
mod permutation;
mod proof;
mod pull;
mod puzzle;
mod review;
mod routes;
mod search;
mod solver;

pub mod lab;

#[doc(hidden)]
pub use patterns::HugeTables;
pub use solver::Solver;

use ninefold_core::Params;
use ninefold_core::sliding::{Deal, GAME};
use ninefold_protocol::sliding::Review;
use ninefold_protocol::{Problem, Task};

use crate::job::{SLICE, Started, Tasks, seat};

pub(crate) const TASKS: Tasks = Tasks { game: &GAME, start };

fn start(request: &Params) -> Started {
    if let Some(Review(played)) = Review::read(request)? {
        return Ok(Box::new(review::Review::new(&played)?));
    }
    match Task::read(&GAME, request)? {
        Task::Deal { options, seed } => deal::start(Deal::from_options(&options)?, &seed),
        Task::Solve(problem @ Problem { effort: Some(effort), .. }) => {
            Ok(Box::new(Solver::for_marks(problem.typed()?, SLICE * u64::from(effort))))
        }
        Task::Solve(problem) => {
            knowing(Solver::new(problem.typed()?).seated(seat(request)?), &problem.known)
        }
        Task::Hint(problem) => knowing(Solver::for_hint(problem.typed()?), &problem.known),
    }
}

/// `solver`, whose answer is never longer than the `known` moves that win, if there are any.
fn knowing(mut solver: Solver, known: &str) -> Started {
    if !known.trim().is_empty() {
        solver.know(known)?;
    }
    Ok(Box::new(solver))
}
