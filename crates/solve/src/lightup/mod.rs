//! Light Up: solving by SAT, hints with reasons, and making puzzles.

mod comparison;
mod deal;
mod deduce;
mod dimacs;
mod encoding_check;
mod hint;
mod knowledge;
mod sat;
mod solver;
mod step;

pub mod dpll;

pub use comparison::Difference;
pub use deduce::grade;
pub use dimacs::{BrokenClause, Numbering};
pub use encoding_check::FormulaComparison;
pub use solver::LightUpSolver;

use ninefold_core::lightup::{DealOptions, FeasibleDeal, GAME};
use ninefold_core::play::Options;

use crate::descriptor::GameSolver;

pub(crate) const SOLVER: GameSolver = GameSolver {
    game: &GAME,
    deal: |options, seed| {
        let deal = FeasibleDeal::new(DealOptions::from_params(options)?)?;
        Ok(Box::new(deal::LightUpDealer::new(deal, seed)))
    },
    solve: |problem, _| Ok(Box::new(LightUpSolver::new(problem.position.read_as()?))),
    hint: |problem| Ok(Box::new(hint::HintSearch::new(problem.position.read_as()?))),
};
