//! Solvers.

use ninefold_core::{Params, Refusal, refuse};

use crate::Job;

pub(crate) fn start(task: &str, _request: &Params) -> Result<Box<dyn Job>, Refusal> {
    refuse!("There is no task “{task}”.")
}
