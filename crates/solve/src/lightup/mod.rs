//! Light Up: solving by SAT, hints with reasons, and making puzzles.

mod deduce;
mod generate;
mod hint;
mod knowledge;
mod reasons;
mod refutation;
mod sat;
mod solver;
mod step;

pub use deduce::grade;
pub use generate::Generator;
pub use hint::Hint;
pub use solver::Solver;

use ninefold_core::lightup::{Deal, GAME, LightUp};
use ninefold_core::{Params, Refusal, refuse};

use crate::Job;

pub(crate) fn start(task: &str, request: &Params) -> Result<Box<dyn Job>, Refusal> {
    let position = || GAME.restore(request).map(|position| position.of::<LightUp>().clone());
    Ok(match task {
        "deal" => {
            let seed = request.get("seed").unwrap_or_default();
            Box::new(Generator::new(Deal::from_options(request)?, seed))
        }
        "solve" => Box::new(Solver::new(position()?)),
        "hint" => Box::new(Hint::new(position()?)),
        _ => refuse!("There is no task “{task}”."),
    })
}
