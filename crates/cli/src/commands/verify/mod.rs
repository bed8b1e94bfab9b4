//! `ninefold verify`: from what a class handed in to its marks.

mod report;

use std::time::Duration;

use clap::Args;
use ninefold_core::{ProblemSet, Refusal};
use ninefold_marking::{COLUMNS, Export, RecordMarks, Replayed, Skipped, csv_line};
use ninefold_protocol::class::{CheckProgress, CheckRecords, CheckedRecord};
use ninefold_solve::class::RecordChecker;
use ninefold_solve::{Job, SLICE};

use super::gradebook::GradebookArgs;
use crate::execution::{JobsArg, map_in_order, parse_seconds};
use crate::input::exports;
use crate::output::{CommandError, CommandResult, Exit, Output, printable};

const EXAMPLES: &str = "\
Examples:
  ninefold verify records.txt
  ninefold verify export.csv --csv --assignment '#/sliding?seed=week2&student=ask' > marks.csv
  ninefold verify submissions.zip --assignment \"$LINK\" --gradebook grades.csv --out filled.csv";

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
    /// The most work to spend on each sliding minimum, in seconds of a usual computer. The marks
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
    let set =
        args.assignment.as_deref().map(ProblemSet::parse).transpose().map_err(bad_assignment)?;
    let has_gradebook = args.gradebook.gradebook.is_some();
    if has_gradebook && set.is_none() {
        let advice =
            "--gradebook needs --assignment: without it, any solved board would earn full marks.";
        return Err(Refusal::new(advice).into());
    }
    let delivery = args.gradebook.delivery(args.json)?;

    let mut export = Export::default();
    for (source, number) in args.exports.iter().zip(1..) {
        match exports::read(source, number).map_err(|fault| format!("{source}: {fault}")) {
            Ok(more) => export.extend(more),
            // A gradebook that lacks a part of the class mustn't look finished.
            Err(fault) if has_gradebook => return Err(Refusal::new(fault).into()),
            Err(fault) => output.error(&fault, Exit::Unreadable),
        }
    }
    let mut class = delivery.class();
    let mut submissions = export.submissions(&class);
    submissions.all.iter_mut().for_each(|it| exports::name_argument(&mut it.source));
    Skipped::notes(&submissions.skipped).iter().for_each(|note| output.notice(&printable(note)));
    let names = Vec::from_iter(submissions.all.iter().map(|it| (it.source.as_str(), &it.sender)));
    let decisions = delivery.decisions(&mut class, &names)?;

    let effort = args.time.as_millis().try_into().unwrap_or(u32::MAX);
    let question = export.question(set, effort);
    let checked = replay_all(&question, args.jobs.or_all_cores(output), output)?;
    let replayed = Replayed { question: &question, checked: &checked };
    let site =
        args.assignment.as_deref().and_then(|link| link.split('#').next()).unwrap_or_default();
    let mut marked = RecordMarks::new(class, &submissions.all, &decisions, replayed, site);
    if marked.results.iter().any(|it| it.summary.is_fault()) {
        output.raise(Exit::Fault);
    }
    delivery.deliver(&mut marked.marks, output)?;
    print(args, &marked, output)
}

fn bad_assignment(fault: Refusal) -> Refusal {
    Refusal::new(format!("--assignment: {fault}"))
}

/// Replays an equal share of the records on each thread.
fn replay_all(
    question: &CheckRecords,
    threads: usize,
    output: &Output,
) -> Result<Vec<CheckedRecord>, CommandError> {
    let CheckRecords { set, records, effort } = question;
    let shares = records.chunks(records.len().div_ceil(threads).max(1));
    // With no records, the assignment is still checked.
    let shares = shares.chain(records.is_empty().then_some(&[][..]));
    let work = |share: &[String]| -> Result<_, Refusal> {
        let question = CheckRecords { set: set.clone(), records: share.to_vec(), effort: *effort };
        let mut checker = RecordChecker::new(question)?;
        loop {
            checker.step(SLICE);
            let done = match checker.finding() {
                CheckProgress::Working { done } => done as f64 / share.len() as f64,
                CheckProgress::Done(checked) => return Ok(checked),
            };
            output.progress(done, || format!("Replaying {} records", records.len()));
        }
    };
    let mut checked = Vec::new();
    map_in_order(threads, output, shares, work, |more| {
        checked.extend(more.map_err(bad_assignment)?);
        Ok(())
    })?;
    Ok(checked)
}

fn print(args: &VerifyArgs, marked: &RecordMarks, output: &Output) -> CommandResult {
    let RecordMarks { marks, results } = marked;
    if args.gradebook.takes_stdout() {
        report::remarks(marked).iter().for_each(|remark| output.notice(remark));
        Ok(())
    } else if args.csv {
        output.print(&csv_line(&COLUMNS))?;
        results.iter().try_for_each(|it| output.print(&csv_line(&it.cells(marks))))
    } else if args.json {
        results.iter().try_for_each(|it| output.print(&report::to_json(it, marks).to_string()))
    } else if results.is_empty() {
        Ok(())
    } else {
        output.print(&report::summary(marked, args.assignment.is_some()))
    }
}
