//! `ninefold GAME grade`: runs a student's program on each board, and judges what it prints.

mod class;
pub mod heuristic;
mod judge;
mod program;
mod report;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Args};
use ninefold_core::Refusal;
use ninefold_core::text::excerpt;
use serde_json::Value;

use crate::args::{flags, seconds};
use crate::games::Commands;
use crate::gradebook::Filling;
use crate::jobs::Jobs;
use crate::output::{Exit, Output, placed};
use judge::Judge;
use report::{Report, Test};

#[derive(Args)]
pub struct Grade {
    /// How long the program may take for one board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,
    /// Print this document, at one point a board, and exit with 0 whatever the marks
    #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with_all = ["json", "class"])]
    report: Option<Report>,
    /// Where Ninefold is hosted, for the links that replay answers
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Grade each submitter in this zip or folder, whose file or folder replaces {submission}
    #[arg(long, value_name = "EXPORT")]
    class: Option<PathBuf>,
    #[command(flatten)]
    filling: Filling,
    /// The program and its arguments. It gets the board on standard input, and in a file whose path
    /// replaces {}. It isn't run in a sandbox
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<String>,
}

pub fn run<G: Commands>(matches: &ArgMatches, output: &mut Output) -> io::Result<()> {
    let (grade, json): (Grade, _) = (flags(matches), matches.get_flag("json"));
    // Programs that run side by side slow each other down, and their time is part of the mark.
    let jobs = flags::<Jobs>(matches).or_one();
    let graded = Judge::<G>::new(&grade, matches, output).and_then(|judge| match &grade.class {
        Some(export) => class::run(&judge, export, jobs, json, output),
        None => run_one(&judge, jobs, json, output),
    });
    graded.unwrap_or_else(|refusal| {
        output.complain(&refusal.to_string(), Exit::Unreadable);
        Ok(())
    })
}

/// What came of grading: a refusal, or whether the results could be written.
type Graded = Result<io::Result<()>, Refusal>;

fn run_one<G: Commands>(judge: &Judge<G>, jobs: Jobs, json: bool, output: &mut Output) -> Graded {
    let Grade { report, program, filling, .. } = judge.grade;
    if filling.gradebook.is_some() {
        return Err(Refusal::new("--gradebook needs --class."));
    }
    let mut tests = Vec::new();
    let work = |board, _: &mut Output| Ok((board, judge.run(board, program)?));
    let written =
        jobs.until_refused(output, judge.boards.iter(), work, |(board, outcome), output| {
            let name = format!("Board {}: {}", tests.len() + 1, excerpt(&board.start));
            outcome.notices.iter().for_each(|notice| output.notice(&placed(&board.place, notice)));
            let seconds = outcome.fields["seconds"].as_f64().unwrap_or_default();
            tests.push(Test {
                name: name.clone(),
                is_passed: outcome.exit == Exit::Answered,
                message: outcome.text.clone(),
                seconds,
            });
            if report.is_some() {
                return Ok(());
            }
            output.raise(outcome.exit);
            output.print(&if json {
                Value::Object(outcome.fields).to_string()
            } else {
                format!("{name}\n  {}", outcome.text)
            })
        })?;
    let correct = tests.iter().filter(|test| test.is_passed).count();
    Ok(written.and_then(|()| match report {
        Some(report) => output.print(&report.of(G::GAME.name, &tests)),
        None if json => Ok(()),
        None => output.print(&format!("\nCorrect: {correct} of {}.", tests.len())),
    }))
}
