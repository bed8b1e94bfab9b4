//! Running work: a solver against the clock, a batch on several cores, and a student's program.

mod helper_threads;
pub mod interrupt;
mod job_runner;
pub mod memory;
mod parallel;
pub mod program;
pub mod python;

pub use job_runner::{JobRunner, parse_seconds};
pub use parallel::{JobsArg, map_in_order};
