//! `ninefold_solve::sliding`.

use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_solve::Job;
use ninefold_solve::sliding::Solver;

implements!(Solver: Job);
const _: fn(&Sliding) -> Solver = Solver::new;
const _: fn(&mut Solver, &str) -> Result<(), Refusal> = Solver::know;
const _: fn(&Solver) -> Option<&[u8]> = Solver::solution;
const _: fn(&Solver) -> Option<usize> = Solver::minimum;
const _: fn(&Solver) -> usize = Solver::bound;
const _: fn(&Solver) -> u64 = Solver::nodes;
