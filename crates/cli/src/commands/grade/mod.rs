//! `ninefold GAME grade`: runs a student's program or Python function on each board, and judges it.

mod args;
mod class;
mod grader;
mod judge;
mod python;

use ninefold_core::Refusal;
use serde_json::Value;

use super::common_args::CommonArgs;
use crate::execution::interrupt::{self, unless_interrupted};
use crate::execution::map_in_order;
use crate::execution::program::Outcome;
use crate::execution::python::command_words;
use crate::games::Checker;
use crate::output::{CommandResult, Output, located};
pub use args::GradeArgs;
use grader::{Grader, Verdict};
use judge::Judge;
use python::PythonGrader;

pub fn run(
    args: &GradeArgs,
    checker: &dyn Checker,
    common: &CommonArgs,
    output: &Output,
) -> CommandResult {
    args.class
        .check(&args.python.as_deref().map_or_else(|| args.program.clone(), command_words))?;
    match &args.python {
        Some(file) => {
            grade(&PythonGrader::new(file, args, checker, common, output)?, args, common, output)
        }
        None => grade(&Judge::new(args, checker, common, output)?, args, common, output),
    }
}

fn grade<G: Grader>(
    grader: &G,
    args: &GradeArgs,
    common: &CommonArgs,
    output: &Output,
) -> CommandResult {
    // Each program may take all of `--memory`, so several at once must be asked for.
    let threads = args.jobs.or_one(output);
    if args.class.is_given() {
        return args.class.grade(grader, threads, common.json, output);
    }
    // All runs share the current folder, and would share that file.
    let threads = if args.answer_from.is_some() { 1 } else { threads };
    let mut tests = Vec::new();
    let work = |test| (test, unless_interrupted(|| grader.grade(test, None)));
    map_in_order(threads, output, 0..grader.count(), work, |(test, verdict)| {
        let Some(verdict) = verdict.transpose()? else { return Ok(()) };
        let name = &tests.push_mut(verdict.to_test(grader.name(test))).name;
        let Verdict { outcome, report, .. } = verdict;
        report.notices.iter().for_each(|notice| output.notice(notice));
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
    if interrupt::has_come() {
        output.notice(&format!("Interrupted after {done} of {} boards.", grader.count()));
    }
    match args.report {
        Some(_) if interrupt::has_come() => Ok(()),
        Some(format) => output.print(&format.document(common.descriptor.game.name, &tests)),
        None if common.json => Ok(()),
        None => output.print(&format!("\nCorrect: {correct} of {done}.{}", G::remark(&tests))),
    }
}
