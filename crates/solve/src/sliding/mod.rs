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
mod patterns;
mod proof;
mod pull;
mod puzzle;
mod solver;

pub mod lab;

pub use solver::Solver;

use ninefold_core::sliding::{Deal, GAME};
use ninefold_core::{Params, Refusal, refuse};

use crate::Job;

/// `solve` and `hint` also take `known`: moves that win, which the answer is never longer than.
pub(crate) fn start(task: &str, request: &Params) -> Result<Box<dyn Job>, Refusal> {
    let solver = match task {
        "solve" => Solver::new,
        "hint" => Solver::for_hint,
        "deal" => {
            return deal::start(Deal::from_options(request)?, request.get("seed").unwrap_or(""));
        }
        _ => refuse!("There is no task “{task}”."),
    };
    let mut solver = solver(GAME.restore(request)?.of());
    if let Some(moves) = request.get("known").filter(|moves| !moves.trim().is_empty()) {
        solver.know(moves)?;
    }
    Ok(Box::new(solver))
}
