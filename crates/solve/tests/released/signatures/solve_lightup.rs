//! `ninefold_solve::lightup`.

use ninefold_core::Difficulty;
use ninefold_core::lightup::{Board, Deal, LightUp};
use ninefold_solve::Job;
use ninefold_solve::lightup::{Generator, Hint, Solver, grade};

const _: fn(&Board) -> Option<Difficulty> = grade;

implements!(Generator: Job + Send + Sync);
const _: fn(Deal, &str) -> Generator = Generator::new;
const _: fn(&Generator) -> Option<&Board> = Generator::puzzle;

implements!(Hint: Job + Send + Sync);
const _: fn(LightUp) -> Hint = Hint::new;

implements!(Solver: Job + Send + Sync);
const _: fn(LightUp) -> Solver = Solver::new;
const _: fn(&Solver) -> &[Board] = Solver::solutions;
const _: fn(&Solver) -> Option<bool> = Solver::is_unique;
