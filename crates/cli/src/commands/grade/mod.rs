//! `ninefold GAME grade`: runs a student's program on each board, and judges what it prints.

mod args;
mod class;
mod judge;

use ninefold_core::Refusal;
use ninefold_core::text::excerpt;
use serde_json::Value;

use super::common_args::CommonArgs;
use crate::execution::map_in_order;
use crate::games::Checker;
use crate::output::autograder::TestResult;
use crate::output::{CommandResult, Exit, Output, located};
pub use args::GradeArgs;
use judge::Judge;

pub fn run(
    args: &GradeArgs,
    checker: &dyn Checker,
    common: &CommonArgs,
    output: &Output,
) -> CommandResult {
    let judge = Judge::new(args, checker, common, output)?;
    // Programs that run side by side slow each other down, and their time is part of the mark.
    let threads = args.jobs.or_one();
    match &args.class {
        Some(export) => class::run(&judge, export, threads, output),
        None => grade_one_program(&judge, threads, output),
    }
}

fn grade_one_program(judge: &Judge, threads: usize, output: &Output) -> CommandResult {
    let Judge { args, common, .. } = judge;
    if args.gradebook.gradebook.is_some() {
        return Err(Refusal::new("--gradebook needs --class.").into());
    }
    let mut tests = Vec::new();
    let work = |board| (board, judge.run(board, &args.program));
    map_in_order(threads, judge.boards.iter(), work, |(board, report)| {
        let report = report?;
        let name = format!("Board {}: {}", tests.len() + 1, excerpt(&board.start));
        report.notices.iter().for_each(|notice| output.notice(&located(&board.location, notice)));
        tests.push(TestResult {
            name: name.clone(),
            is_passed: report.exit == Exit::Answered,
            message: report.text.clone(),
            seconds: report.fields["seconds"].as_f64().unwrap_or_default(),
        });
        if args.report.is_some() {
            return Ok(());
        }
        output.raise(report.exit);
        output.print(&match common.json {
            true => Value::Object(report.fields).to_string(),
            false => format!("{name}\n  {}", report.text),
        })
    })?;
    let correct = tests.iter().filter(|test| test.is_passed).count();
    match args.report {
        Some(format) => output.print(&format.document(common.descriptor.game.name, &tests)),
        None if common.json => Ok(()),
        None => output.print(&format!("\nCorrect: {correct} of {}.", tests.len())),
    }
}
