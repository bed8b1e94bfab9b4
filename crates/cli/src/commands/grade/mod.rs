//! `ninefold GAME grade`: runs a student's program on each board, and judges what it prints.

mod args;
mod class;
mod judge;

use ninefold_core::Refusal;
use serde_json::Value;

use super::common_args::CommonArgs;
use crate::execution::interrupt::{self, unless_interrupted};
use crate::execution::map_in_order;
use crate::execution::program::Outcome;
use crate::games::Checker;
use crate::output::{CommandResult, Output, located};
pub use args::GradeArgs;
use judge::{Judge, Verdict};

pub fn run(
    args: &GradeArgs,
    checker: &dyn Checker,
    common: &CommonArgs,
    output: &Output,
) -> CommandResult {
    args.class.check(&args.program)?;
    let judge = Judge::new(args, checker, common, output)?;
    // Each program may take all of `--memory`, so several at once must be asked for.
    let threads = args.jobs.or_one();
    if args.class.is_given() {
        return args.class.grade(&judge, threads, common.json, output);
    }
    // All runs share the current folder, and would share that file.
    grade_one_program(&judge, if args.answer_from.is_some() { 1 } else { threads }, output)
}

fn grade_one_program(judge: &Judge, threads: usize, output: &Output) -> CommandResult {
    let Judge { args, common, .. } = judge;
    let mut tests = Vec::new();
    let work = |board| (board, unless_interrupted(|| judge.run(board, None)));
    map_in_order(threads, judge.boards.iter(), work, |(board, verdict)| {
        let Some(Verdict { outcome, report, test }) = verdict.transpose()? else { return Ok(()) };
        report.notices.iter().for_each(|notice| output.notice(&located(&board.location, notice)));
        let name = &tests.push_mut(test).name;
        if args.report.is_some() {
            // A platform would take any document for the student's marks.
            return match outcome {
                Outcome::Ungraded => Err(Refusal::new(located(name, report.text)).into()),
                _ => Ok(()),
            };
        }
        output.raise(report.exit);
        output.print(&match common.json {
            true => Value::Object(report.fields).to_string(),
            false => format!("{name}\n  {}", report.text),
        })
    })?;
    let (done, correct) = (tests.len(), tests.iter().filter(|test| test.is_passed()).count());
    let halves = match tests.iter().filter(|test| test.credit > 0.0).count() - correct {
        0 => String::new(),
        halves => format!(" Too long, for half a point each: {halves}."),
    };
    if interrupt::has_come() {
        output.notice(&format!("Interrupted after {done} of {} boards.", judge.boards.len()));
    }
    match args.report {
        Some(_) if interrupt::has_come() => Ok(()),
        Some(format) => output.print(&format.document(common.descriptor.game.name, &tests)),
        None if common.json => Ok(()),
        None => output.print(&format!("\nCorrect: {correct} of {done}.{halves}")),
    }
}
