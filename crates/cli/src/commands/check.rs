//! `ninefold GAME check`.

use std::iter;
use std::path::PathBuf;

use clap::Args;
use ninefold_core::{Refusal, refuse};

use super::batch::Batch;
use super::solve::SolveArgs;
use crate::execution::JobRunner;
use crate::games::Checker;
use crate::input::{self, is_stdin};
use crate::output::{BoardReport, CommandResult, Exit, located};

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    solving: SolveArgs,
    /// The answer to check
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    /// A file with the answer, or - for standard input; with --lines, one answer a line
    #[arg(long, value_name = "FILE")]
    answer_file: Option<PathBuf>,
}

pub fn run(args: &CheckArgs, checker: &dyn Checker, batch: &Batch) -> CommandResult {
    let SolveArgs { input, time, jobs } = &args.solving;
    let error = |location: &str, why| batch.print(location, BoardReport::error(&Refusal::new(why)));
    let mut file = match args.answer_file.as_deref() {
        Some(path) if is_stdin(path) && input.reads_stdin() => {
            return error("", "The board and the answer can't both be standard input.");
        }
        Some(path) if !is_stdin(path) && (path.is_dir() || !path.exists()) => {
            return error(&path.display().to_string(), "There is no such answer file.");
        }
        path => path.map(|path| input::answers(path, input.lines)),
    };
    // With `--lines` each board takes the file's next answer. Otherwise one answer serves them all.
    let mut answer = args.answer.clone().map(Ok);
    let answers = iter::repeat_with(|| {
        if let Some(file) = file.as_mut().filter(|_| input.lines || answer.is_none()) {
            let none = || refuse!("The answer file has no line for this board.");
            answer = Some(file.next().map_or_else(none, |next| next.text));
        }
        answer.clone().transpose()
    });
    let (batch, cores) =
        (Batch { is_labelled: input.is_batch(), ..*batch }, jobs.or_all_cores(batch.output));
    batch.for_each_pair(input, answers, cores, |board, answer| match answer {
        Ok(answer) => {
            let runner = &mut JobRunner::start(*time, cores, batch.output);
            checker.check(board, answer.as_deref(), runner)
        }
        Err(refusal) => Ok(BoardReport::fault(refusal)),
    })?;
    if let Some(extra) = file.and_then(|mut file| file.next()) {
        batch.output.error(&located(&extra.location, "This answer has no board."), Exit::Fault);
    }
    Ok(())
}
