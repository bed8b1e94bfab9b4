//! `ninefold verify`: from what a class handed in to its marks.

mod report;

use std::io;
use std::time::Duration;

use clap::{Args, Command};
use ninefold_core::{Refusal, Set, refuse};
use ninefold_marking::{COLUMNS, Export, Marks};
use ninefold_protocol::Question;
use ninefold_protocol::class::{Check, Checked, Finding};
use ninefold_solve::verify::csv;
use ninefold_solve::{Flow, SLICE};

use crate::args::seconds;
use crate::exports;
use crate::gradebook::{Filling, Target};
use crate::jobs::Jobs;
use crate::output::{Exit, Output, harmless};

const EXAMPLES: &str = "\
Examples:
  ninefold verify records.txt
  ninefold verify export.csv --csv --assignment '#/sliding?seed=week2&student=ask' > marks.csv
  ninefold verify submissions.zip --assignment \"$LINK\" --gradebook grades.csv > filled.csv";

#[derive(Args)]
pub struct Verify {
    /// A platform's export (zip, CSV or XLSX), a folder, a text, or a record; - is standard input
    #[arg(value_name = "EXPORT", required = true)]
    exports: Vec<String>,
    /// Check that each board is the one that this link, of a puzzle or a set, deals to that student
    #[arg(long, value_name = "LINK")]
    assignment: Option<String>,
    #[command(flatten)]
    filling: Filling,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a line, a line a submission
    #[arg(long)]
    json: bool,
    /// How much work to spend on each sliding minimum, in seconds of a usual computer. The marks
    /// are the same on any machine
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn command() -> Command {
    Verify::augment_args(Command::new("verify"))
        .about("Mark the records that students hand in")
        .after_help(format!("{}\n\n{EXAMPLES}", report::CAVEAT))
}

pub fn run(verify: &Verify, output: &mut Output) -> io::Result<()> {
    match mark(verify, output) {
        Ok((set, target, marks)) => print(verify, set.as_ref(), target, &marks, output),
        Err(fault) => {
            output.complain(&fault.to_string(), Exit::Unreadable);
            Ok(())
        }
    }
}

fn mark(
    verify: &Verify,
    output: &mut Output,
) -> Result<(Option<Set>, Option<Target>, Marks), Refusal> {
    let under = |flag| move |fault| Refusal::new(format!("--{flag}: {fault}"));
    let set =
        verify.assignment.as_deref().map(Set::parse).transpose().map_err(under("assignment"))?;
    let target = verify.filling.target()?;

    let mut export = Export::default();
    for (source, number) in verify.exports.iter().zip(1..) {
        match exports::read(source, number) {
            Ok(more) => export.extend(more),
            // A gradebook that lacks a part of the class mustn't look finished.
            Err(fault) if target.is_some() => refuse!("{source}: {fault}"),
            Err(fault) => output.complain(&format!("{source}: {fault}"), Exit::Unreadable),
        }
    }
    export.notes.iter().for_each(|note| output.notice(&harmless(note)));

    let effort = verify.time.as_millis().try_into().unwrap_or(u32::MAX);
    let findings = replay_all(export.question(set.clone(), effort), verify.jobs, output)
        .map_err(under("assignment"))?;
    let enrolled = target.as_ref().map_or(&[][..], Target::students);
    let marks = Marks::new(&export, findings, set.as_ref(), enrolled);
    Ok((set, target, marks))
}

/// Replays an equal share of the records on each thread.
fn replay_all(question: Check, jobs: Jobs, output: &mut Output) -> Result<Vec<Finding>, Refusal> {
    let Check { set, records, effort } = question;
    let shares = records.chunks(records.len().div_ceil(jobs.count()).max(1));
    let all = records.len();
    let work = |records: &[String], output: &mut Output| {
        replay(&Check { set: set.clone(), records: records.to_vec(), effort }, all, output)
    };
    let mut findings = Vec::new();
    // With no records, the assignment is still checked.
    jobs.until_refused(
        output,
        shares.chain(records.is_empty().then_some(&[][..])),
        work,
        |more, _| {
            findings.extend(more);
            Ok(())
        },
    )??;
    Ok(findings)
}

/// Replays some of `all` the records.
fn replay(question: &Check, all: usize, output: &mut Output) -> Result<Vec<Finding>, Refusal> {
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
    verify: &Verify,
    set: Option<&Set>,
    target: Option<Target>,
    marks: &Marks,
    output: &mut Output,
) -> io::Result<()> {
    if marks.lines.iter().any(|line| line.row.is_fault()) {
        output.raise(Exit::Fault);
    }
    if let Some(target) = target {
        report::remarks(marks, set).iter().for_each(|remark| output.notice(remark));
        return target.print(marks, output);
    }
    if verify.csv {
        output.print(&csv(&COLUMNS))?;
        marks.lines.iter().try_for_each(|line| output.print(&csv(&line.cells())))
    } else if verify.json {
        marks.lines.iter().try_for_each(|line| output.print(&report::object(line).to_string()))
    } else if marks.lines.is_empty() {
        Ok(())
    } else {
        output.print(&report::table(marks, set))
    }
}
