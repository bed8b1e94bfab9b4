//! Ninefold's solvers, hints and costly generators, as resumable [`Job`]s.
//!
//! The engine reaches them through [`start`]. The command and the lab also use their types.

mod descriptor;
mod games;
mod job;
mod requests;

pub mod class;
pub mod lightup;
pub mod pieces;
pub mod puzzler;
pub mod sliding;

pub use games::{deal, start_deal, start_solve};
pub use job::{BoxedJob, Flow, Job, SLICE};
pub use requests::start;
