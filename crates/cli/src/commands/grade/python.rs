//! `grade --python`: an exercise's tests, with the verdicts that the page gives.

use std::time::Duration;

use ninefold_core::text::excerpt;
use ninefold_core::{Link, Params, Refusal, refuse};
use ninefold_exercise::{self as exercise, Baseline, Exercise, Finding, Test, TestKind};
use ninefold_solve::sliding::lab::grouped;

use super::args::GradeArgs;
use super::grader::{Grader, Verdict, read_boards};
use crate::commands::common_args::CommonArgs;
use crate::execution::program::{Failure, Outcome, ProgramRun, Submission};
use crate::execution::python::{self, PythonRunner, command_words};
use crate::games::Checker;
use crate::output::autograder::TestResult;
use crate::output::{BoardReport, Output, quoted};

pub struct PythonGrader<'a> {
    args: &'a GradeArgs,
    words: Vec<String>,
    task: exercise::Task,
    tests: Vec<Test>,
    runner: PythonRunner<'a>,
}

impl<'a> PythonGrader<'a> {
    pub fn new(
        file: &'a str,
        args: &'a GradeArgs,
        checker: &dyn Checker,
        common: &CommonArgs,
        output: &Output,
    ) -> Result<Self, Refusal> {
        let exercise = exercise_of(args, &checker.exercise_params()?, common, output)?;
        let tests = python::deal(&exercise)?;
        let time = args.time.unwrap_or(Duration::from_secs(exercise.seconds().into()));
        let runner = PythonRunner::new(file, &args.confinement, time, args.class.private_files())?;
        Ok(Self { args, words: command_words(file), task: exercise.task(), tests, runner })
    }

    fn judged(&self, test: &Test, verdict: &exercise::Verdict, run: &ProgramRun) -> Verdict {
        let step = if let Finding::Wrong(fault) = &verdict.finding { fault.step() } else { None };
        let report = match verdict.outcome {
            Outcome::Correct => BoardReport::correct(""),
            _ => BoardReport::fault_at(step, verdict),
        };
        let mut report =
            BoardReport { text: verdict.to_string(), credit: verdict.credit, ..report };
        match &verdict.finding {
            Finding::Heuristic(found) => {
                report.fields.extend(found.to_json().as_object().cloned().unwrap_or_default());
            }
            finding => report = report.with("length", finding.length()),
        }
        if let Some((theirs, ours)) = verdict.expansions.zip(test.baseline()) {
            report.text += &comparison(theirs, ours);
        }
        let replay = verdict.replay.as_ref().map(|replay| self.args.address(&replay.link()));
        if let Some(replay) = replay.as_ref().filter(|_| verdict.outcome != Outcome::Correct) {
            report.text += &format!("\n  Replay: {replay}");
        }
        report.text += &quoted(&verdict.printed);
        let report = report
            .with("expanded", verdict.expansions)
            .with("line", verdict.line())
            .with("printed", verdict.printed.as_str())
            .with("replay", replay);
        Verdict::new(verdict.outcome, with_board(report, test), run)
    }
}

/// The exercise of `--exercise`, or else the plain one. Flags and boards outrank its own.
fn exercise_of(
    args: &GradeArgs,
    settings: &Params,
    common: &CommonArgs,
    output: &Output,
) -> Result<Exercise, Refusal> {
    let game = common.descriptor.game;
    let plain = Params::new().with("game", game.name);
    let params = match args.exercise.as_deref() {
        None => plain,
        Some(link) if link.contains('#') => Exercise::parse(link)?.to_params(),
        Some(query) if query.contains('=') && !query.contains("://") => {
            plain.and(&Link::split(&format!("#?{query}")).1)
        }
        Some(other) => refuse!("“{}” is no link to a Python exercise.", excerpt(other)),
    };
    let has_boards = args.exercise.is_none() || args.input.is_given();
    // With boards, the game's options only say how to read them.
    let options = if has_boards { &Params::new() } else { &common.options };
    let exercise = Exercise::from_params(&params.and(settings).and(options))?;
    if exercise.game() != game {
        refuse!(
            "This is an exercise in another game: use “ninefold {} grade”.",
            exercise.game().name
        );
    }
    if !has_boards {
        return Ok(exercise);
    }
    let boards = read_boards(args, game, &exercise.options().and(&common.options), output)?;
    exercise.on_boards(&Vec::from_iter(boards.into_iter().map(|(_, board)| board)))
}

fn comparison(theirs: u64, ours: Baseline) -> String {
    let count = |it: Option<u64>| it.map_or(format!("over {}", grouped(Baseline::LIMIT)), grouped);
    format!(
        "\n  Calls of moves: {}. Breadth-first search: {}. Our A*: {}.",
        grouped(theirs),
        count(ours.breadth_first),
        count(ours.a_star)
    )
}

fn with_board(report: BoardReport, test: &Test) -> BoardReport {
    let ours = test.baseline().unwrap_or_default();
    report
        .with("board", test.board().board.as_str())
        .with("minimum", test.minimum())
        .with("our_expanded", ours.a_star)
        .with("breadth_first_expanded", ours.breadth_first)
}

fn failed(test: &Test, Failure { outcome, message }: Failure, run: &ProgramRun) -> Verdict {
    let text = message.clone() + &run.quoted_errors();
    let report = BoardReport { text, ..BoardReport::fault(message) };
    let unknown = ["length", "expanded", "line", "printed", "replay"].into_iter();
    let report = unknown.fold(report, |report, name| report.with(name, ()));
    Verdict::new(outcome, with_board(report, test), run)
}

impl Grader for PythonGrader<'_> {
    const COUNTS: [&'static str; 2] = ["calls of moves", "our A*"];

    fn words(&self) -> &[String] {
        &self.words
    }

    fn task(&self) -> Option<exercise::Task> {
        Some(self.task)
    }

    fn count(&self) -> usize {
        self.tests.len()
    }

    fn name(&self, at: usize) -> String {
        let (test, number) = (&self.tests[at], at + 1);
        let board = excerpt(&test.board().board);
        match test.kind() {
            _ if test.positions().is_some() => format!("Board {number}: {}", test.title()),
            TestKind::Own => format!("Board {number}: {board}"),
            _ => format!("Board {number}: {board} ({})", test.title()),
        }
    }

    fn grade(&self, at: usize, submission: Option<&Submission>) -> Result<Verdict, Refusal> {
        let test = &self.tests[at];
        Ok(match self.runner.run(test, submission)? {
            (Ok(verdict), run) => self.judged(test, &verdict, &run),
            (Err(failure), run) => failed(test, failure, &run),
        })
    }

    fn fail(&self, at: usize, failure: &Failure) -> Result<Verdict, Refusal> {
        Ok(failed(&self.tests[at], failure.clone(), &ProgramRun::default()))
    }

    fn remark(tests: &[TestResult]) -> String {
        let earned: f64 = tests.iter().map(|test| test.credit).sum();
        format!(" Score: {:.0}%.", 100.0 * earned / tests.len().max(1) as f64)
    }
}
