//! `ninefold GAME solve`.

use std::time::Duration;

use clap::Args;

use super::batch::Batch;
use crate::execution::{JobRunner, JobsArg, parse_seconds};
use crate::games::Solver;
use crate::input::InputArgs;
use crate::output::CommandResult;

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// How long to work on each board before giving the best answer so far
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time: Duration,
    #[command(flatten)]
    pub jobs: JobsArg,
}

pub fn run(args: &SolveArgs, solver: &dyn Solver, batch: &Batch) -> CommandResult {
    let cores = args.jobs.or_all_cores(batch.output);
    batch.for_each(&args.input, cores, |board| {
        solver.solve(board, &mut JobRunner::start(args.time, cores, batch.output))
    })
}
