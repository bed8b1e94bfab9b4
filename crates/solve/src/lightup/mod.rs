//! Light Up: solving by SAT, hints with reasons, and making puzzles.

mod comparison;
mod deduce;
mod dimacs;
mod generate;
mod hint;
mod knowledge;
mod reasons;
mod refutation;
mod sat;
mod solver;
mod step;

#[doc(hidden)]
pub mod dpll;

#[doc(hidden)]
pub use comparison::{Comparison, Difference};
pub use deduce::grade;
pub use generate::Generator;
pub use hint::Hint;
pub use solver::Solver;

use ninefold_core::Params;
use ninefold_core::lightup::{Deal, GAME, LightUp};
use ninefold_protocol::Task;

use crate::job::{Started, Tasks};

pub(crate) const TASKS: Tasks = Tasks { game: &GAME, start };

fn start(request: &Params) -> Started {
    Ok(match Task::read(&GAME, request)? {
        Task::Deal { options, seed } => {
            Box::new(Generator::new(Deal::from_options(&options)?, &seed))
        }
        Task::Solve(problem) => Box::new(Solver::new(problem.typed::<LightUp>()?.clone())),
        Task::Hint(problem) => Box::new(Hint::new(problem.typed::<LightUp>()?.clone())),
    })
}
