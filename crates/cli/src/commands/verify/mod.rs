//! `ninefold verify`: from what a class handed in to its marks.

mod report;

use std::time::Duration;

use clap::Args;
use ninefold_core::{Refusal, Set, refuse};
use ninefold_marking::{COLUMNS, Export, Marks};
use ninefold_protocol::Question;
use ninefold_protocol::class::{Check, Checked, Finding};
use ninefold_solve::verify::csv;
use ninefold_solve::{Flow, SLICE};

use super::gradebook::{GradebookArgs, GradebookTarget};
use crate::execution::{JobsArg, map_in_order, parse_seconds};
use crate::input::exports;
use crate::output::{CommandError, CommandResult, Exit, Output, printable};

const EXAMPLES: &str = "\
Examples:
  ninefold verify records.txt
  ninefold verify export.csv --csv --assignment '#/sliding?seed=week2&student=ask' > marks.csv
  ninefold verify submissions.zip --assignment \"$LINK\" --gradebook grades.csv > filled.csv";

#[derive(Args)]
pub struct VerifyArgs {
    /// A platform's export (zip, CSV or XLSX), a folder, a text, or a record; - is standard input
    #[arg(value_name = "EXPORT", required = true)]
    exports: Vec<String>,
    /// Check that each board is the one that this link, of a puzzle or a set, deals to that student
    #[arg(long, value_name = "LINK")]
    assignment: Option<String>,
    #[command(flatten)]
    gradebook: GradebookArgs,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a line, a line a submission
    #[arg(long)]
    json: bool,
    /// How much work to spend on each sliding minimum, in seconds of a usual computer. The marks
    /// are the same on any machine
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,
    #[command(flatten)]
    jobs: JobsArg,
}

pub fn after_help() -> String {
    format!("{}\n\n{EXAMPLES}", report::CAVEAT)
}

pub fn run(args: &VerifyArgs, output: &Output) -> CommandResult {
    let set = args.assignment.as_deref().map(Set::parse).transpose().map_err(bad_assignment)?;
    let target = args.gradebook.target()?;

    let mut export = Export::default();
    for (source, number) in args.exports.iter().zip(1..) {
        match exports::read(source, number).map_err(|fault| format!("{source}: {fault}")) {
            Ok(more) => export.extend(more),
            // A gradebook that lacks a part of the class mustn't look finished.
            Err(fault) if target.is_some() => return Err(Refusal::new(fault).into()),
            Err(fault) => output.error(&fault, Exit::Unreadable),
        }
    }
    export.notes.iter().for_each(|note| output.notice(&printable(note)));

    let effort = args.time.as_millis().try_into().unwrap_or(u32::MAX);
    let question = export.question(set.clone(), effort);
    let findings = replay_all(question, args.jobs.or_all_cores(), output)?;
    let enrolled = target.as_ref().map_or(&[][..], GradebookTarget::students);
    let marks = Marks::new(&export, findings, set.as_ref(), enrolled);
    print(args, set.as_ref(), target, &marks, output)
}

fn bad_assignment(fault: Refusal) -> Refusal {
    Refusal::new(format!("--assignment: {fault}"))
}

/// Replays an equal share of the records on each thread.
fn replay_all(
    question: Check,
    threads: usize,
    output: &Output,
) -> Result<Vec<Finding>, CommandError> {
    let Check { set, records, effort } = question;
    let shares = records.chunks(records.len().div_ceil(threads).max(1));
    // With no records, the assignment is still checked.
    let shares = shares.chain(records.is_empty().then_some(&[][..]));
    let work = |share: &[String]| {
        replay(&Check { set: set.clone(), records: share.to_vec(), effort }, records.len(), output)
    };
    let mut findings = Vec::new();
    map_in_order(threads, shares, work, |more| {
        findings.extend(more.map_err(bad_assignment)?);
        Ok(())
    })?;
    Ok(findings)
}

/// Replays some of `all` the records.
fn replay(question: &Check, all: usize, output: &Output) -> Result<Vec<Finding>, Refusal> {
    let mut job = ninefold_solve::start(&question.to_params())?;
    loop {
        let flow = job.step(SLICE);
        match Check::read_reply(job.reply()) {
            Checked::Some(done) if flow == Flow::Working => {
                let share = done as f64 / question.records.len() as f64;
                output.progress(share, || format!("Replaying {all} records"));
            }
            Checked::All(findings) => return Ok(findings),
            Checked::Refused(fault) => return Err(fault),
            Checked::Some(_) => refuse!("The solver stopped early."),
        }
    }
}

fn print(
    args: &VerifyArgs,
    set: Option<&Set>,
    target: Option<GradebookTarget>,
    marks: &Marks,
    output: &Output,
) -> CommandResult {
    if marks.submissions.iter().any(|it| it.row.is_fault()) {
        output.raise(Exit::Fault);
    }
    if let Some(target) = target {
        report::remarks(marks, set).iter().for_each(|remark| output.notice(remark));
        return target.print(marks, output);
    }
    if args.csv {
        output.print(&csv(&COLUMNS))?;
        marks.submissions.iter().try_for_each(|it| output.print(&csv(&it.cells())))
    } else if args.json {
        marks.submissions.iter().try_for_each(|it| output.print(&report::to_json(it).to_string()))
    } else if marks.submissions.is_empty() {
        Ok(())
    } else {
        output.print(&report::summary(marks, set))
    }
}
