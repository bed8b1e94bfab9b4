//! `ninefold GAME heuristic`: runs a student's heuristic on many positions, and judges its values.

use std::time::Duration;

use clap::Args;
use ninefold_core::Refusal;
use ninefold_core::text::excerpt;
use ninefold_exercise::check::HeuristicTest;
use ninefold_exercise::{Exercise, Finding, HeuristicReport, Test};
use ninefold_solve::sliding::lab::grouped;
use serde_json::json;

use super::class::{Assessment, Assessor, ClassArgs};
use super::common_args::CommonArgs;
use crate::execution::interrupt::unless_interrupted;
use crate::execution::program::{
    ConfinementArgs, Failure, Outcome, Program, ProgramRun, ProgramSettings, Submission,
};
use crate::execution::python::{self, PythonRunner, command_words};
use crate::execution::{JobsArg, parse_seconds};
use crate::games::NewHeuristicTest;
use crate::output::autograder::{ReportFormat, TestResult};
use crate::output::{CommandResult, Exit, Output, printable};

const TESTS: [&str; 3] = ["Admissible", "Consistent", "As strong as Manhattan distance"];

#[derive(Args)]
pub struct HeuristicArgs {
    /// How much CPU time the program may take for all positions together
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,
    /// Print this document, and exit with 0 whatever the marks
    #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with_all = ["json", "class"])]
    report: Option<ReportFormat>,
    /// In place of a program: call the function h(board) in this Python file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["as", "program"])]
    python: Option<String>,
    #[command(flatten)]
    confinement: ConfinementArgs,
    #[command(flatten)]
    class: ClassArgs,
    #[command(flatten)]
    jobs: JobsArg,
    /// The program and its arguments. It reads a position a line, and prints a number for each
    #[arg(last = true, required_unless_present = "python", value_name = "PROGRAM")]
    program: Vec<String>,
}

struct Tester<'a> {
    words: Vec<String>,
    source: Source<'a>,
}

/// Where the values come from.
enum Source<'a> {
    /// It gets the test's positions as `input`.
    Program {
        program: Program<'a>,
        test: HeuristicTest,
        input: String,
    },
    Python(PythonRunner<'a>, Test),
}

pub fn run(
    args: &HeuristicArgs,
    new_test: NewHeuristicTest,
    common: &CommonArgs,
    output: &Output,
) -> CommandResult {
    let tester = Tester::new(args, new_test, common)?;
    if tester.test().is_sample() && (common.json || args.class.is_given()) {
        output.notice(&tester.scope());
    }
    if args.class.is_given() {
        return args.class.grade(&tester, args.jobs.or_one(output), common.json, output);
    }
    let Some(assessment) = unless_interrupted(|| tester.run(None)) else { return Ok(()) };
    let Assessment { mut tests, fields, failure, .. } = assessment?;
    let ungraded = failure.filter(|it| it.outcome == Outcome::Ungraded);
    if let Some(format) = args.report {
        if let Some(failure) = ungraded {
            return Err(Refusal::new(failure.message).into());
        }
        tests.iter_mut().for_each(|test| test.message += &format!("\n{}", tester.scope()));
        return output.print(&format.document("heuristic", &tests));
    }
    output.raise(match ungraded {
        Some(_) => Exit::Unreadable,
        None if tests[0].is_passed() => Exit::Answered,
        None => Exit::Fault,
    });
    if common.json {
        return output.print(&fields.to_string());
    }
    let mut lines = Vec::from_iter(tests.into_iter().map(|test| test.message));
    lines.dedup();
    output.print(&format!("{}\n{}", lines.join("\n"), tester.scope()))
}

impl<'a> Tester<'a> {
    fn new(
        args: &'a HeuristicArgs,
        new_test: NewHeuristicTest,
        common: &CommonArgs,
    ) -> Result<Self, Refusal> {
        let words = args.python.as_deref().map_or_else(|| args.program.clone(), command_words);
        args.class.check(&words)?;
        let (confinement, time, class_files) =
            (&args.confinement, args.time, args.class.private_files());
        let source = if let Some(file) = &args.python {
            let exercise =
                Exercise::from_params(&common.options.clone().with("task", "heuristic"))?;
            // The exercise's other tests are of smaller boards.
            let test = python::deal(&exercise)?.pop().expect("an exercise has a test");
            Source::Python(PythonRunner::new(file, confinement, time, class_files)?, test)
        } else {
            let (test, input) = new_test(&common.options, common.format.as_deref())?;
            let program = Program::new(ProgramSettings {
                words: &args.program,
                confinement,
                time,
                output_megabytes: 16,
                good_statuses: &[],
                answer_from: None,
                class_files,
            })?;
            Source::Program { program, test, input }
        };
        Ok(Self { words, source })
    }

    fn test(&self) -> &HeuristicTest {
        match &self.source {
            Source::Program { test, .. } => test,
            Source::Python(_, test) => test.positions().expect("the task is a heuristic"),
        }
    }

    fn run(&self, submission: Option<&Submission>) -> Result<Assessment, Refusal> {
        let (report, run) = match &self.source {
            Source::Program { program, test, input } => {
                let run = program.run(input, None, submission)?;
                let failure = run.failure.clone().or_else(|| run.silence());
                let values = failure.map_or_else(|| values(&run.answer, test.count()), Err);
                (values.map(|values| test.judge(&values)), run)
            }
            Source::Python(runner, test) => {
                let (verdict, run) = runner.run(test, submission)?;
                let report = verdict.and_then(|verdict| match verdict.finding {
                    Finding::Heuristic(report) => Ok(*report),
                    other => Err(Failure::new(verdict.outcome, other.to_string())),
                });
                (report, run)
            }
        };
        Ok(self.assessment(report, &run))
    }

    fn scope(&self) -> String {
        let count = grouped(self.test().count() as u64);
        match self.test().is_sample() {
            false => format!("Tested on all {count} positions."),
            true => format!(
                "Tested on a sample of {count} positions. A sample proves nothing: it can only show a fault."
            ),
        }
    }

    fn assessment(&self, report: Result<HeuristicReport, Failure>, run: &ProgramRun) -> Assessment {
        let (mut fields, verdicts) = match &report {
            Ok(report) => (report.to_json(), report.verdicts()),
            Err(Failure { outcome, message }) => (
                json!({
                    "admissible": null, "consistent": null, "mean": null, "counterexample": null, "inconsistency": null,
                    "outcome": outcome.name(), "message": message, "stderr": run.errors,
                }),
                TESTS.map(|_| (false, message.clone() + &run.quoted_errors())),
            ),
        };
        fields["positions"] = self.test().count().into();
        fields["sample"] = self.test().is_sample().into();
        fields["seconds"] = run.seconds.into();

        let mut cells = Vec::new();
        if let Some(mean) = fields["mean"].as_f64() {
            cells.extend(
                verdicts.iter().map(|(is_passed, _)| if *is_passed { "yes" } else { "no" }.into()),
            );
            cells.push(format!("{mean:.2}"));
        }
        let fault = verdicts.iter().find(|(is_passed, _)| !is_passed);
        let failure = report.err().or(fault.map(|(_, why)| Failure::new(Outcome::Wrong, why)));
        let test = |(name, (is_passed, message)): (&str, (bool, String))| TestResult {
            name: name.into(),
            credit: u8::from(is_passed).into(),
            message,
            seconds: 0.0,
        };
        Assessment {
            tests: TESTS.into_iter().zip(verdicts).map(test).collect(),
            failure,
            fields,
            cells,
        }
    }
}

impl Assessor for Tester<'_> {
    const COLUMNS: &'static [&'static str] = &["admissible", "consistent", "strong", "mean"];

    fn words(&self) -> &[String] {
        &self.words
    }

    fn task(&self) -> Option<ninefold_exercise::Task> {
        matches!(self.source, Source::Python(..)).then_some(ninefold_exercise::Task::Heuristic)
    }

    fn assess(&self, submission: Result<&Submission, &Failure>) -> Result<Assessment, Refusal> {
        match submission {
            Ok(submission) => self.run(Some(submission)),
            Err(failure) => Ok(self.assessment(Err(failure.clone()), &ProgramRun::default())),
        }
    }
}

/// The numbers that were `printed` for so many positions. Any other line, such as a greeting, is
/// passed over.
fn values(printed: &str, count: usize) -> Result<Vec<f64>, Failure> {
    let number = |line: &str| line.parse().ok().filter(|value: &f64| value.is_finite());
    let lines = || printed.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let values = Vec::from_iter(lines().filter_map(|(line, _)| number(line)));
    if values.len() == count {
        return Ok(values);
    }
    let mut message =
        format!("The program printed a number on {} lines for {count} positions.", values.len());
    if let Some((line, at)) =
        lines().find(|(line, _)| values.len() < count && number(line).is_none())
    {
        message += &format!(" Line {at}, “{}”, isn't a number.", printable(&excerpt(line)));
    }
    Err(Failure::new(Outcome::Wrong, message))
}
