//! What grading a program and grading a Python function have in common.

use ninefold_core::{Game, Params, Position, Refusal};

use super::args::GradeArgs;
use crate::execution::program::{Failure, Outcome, ProgramRun, Submission};
use crate::input::InputText;
use crate::output::autograder::TestResult;
use crate::output::{BoardReport, Exit, Output, located};

/// Some tests, which are numbered from 0, and a way to run a student's work on each.
pub trait Grader: Sync {
    /// The headings for the student's count of expansions, and for ours.
    const COUNTS: [&'static str; 2];

    /// The command by which a student's program is found.
    fn words(&self) -> &[String];

    /// The task, if a Python function is called in place of a program.
    fn task(&self) -> Option<ninefold_exercise::Task> {
        None
    }

    fn count(&self) -> usize;

    fn name(&self, test: usize) -> String;

    /// Runs a test. It is refused if the instructor's command can't be started.
    fn grade(&self, test: usize, submission: Option<&Submission>) -> Result<Verdict, Refusal>;

    /// The verdict for a student whose work can't be run.
    fn fail(&self, test: usize, failure: &Failure) -> Result<Verdict, Refusal>;

    /// What follows the count of correct answers, with a space before it.
    fn remark(tests: &[TestResult]) -> String;
}

/// The verdict on one run.
pub struct Verdict {
    pub outcome: Outcome,
    pub report: BoardReport,
    seconds: f64,
}

impl Verdict {
    /// Adds the fields that every verdict has to `report`.
    pub fn new(outcome: Outcome, mut report: BoardReport, run: &ProgramRun) -> Self {
        if outcome == Outcome::Ungraded {
            report = BoardReport { exit: Exit::Unreadable, ..report }.with("correct", None::<bool>);
        }
        let credit = (outcome != Outcome::Ungraded).then_some(report.credit);
        let report = report
            .with("outcome", outcome.name())
            .with("credit", credit)
            .with("seconds", run.seconds)
            .with("stderr", run.errors.as_str());
        Self { outcome, report, seconds: run.seconds }
    }

    pub fn to_test(&self, name: String) -> TestResult {
        let message = self.report.text.clone();
        TestResult { name, credit: self.report.credit, message, seconds: self.seconds }
    }
}

/// A board, after the place where it was read.
pub type LocatedBoard = (String, Box<dyn Position>);

/// Reads all the boards first: marks out of only some of them would be wrong.
pub fn read_boards(
    args: &GradeArgs,
    game: &'static Game,
    options: &Params,
    output: &Output,
) -> Result<Vec<LocatedBoard>, Refusal> {
    let read = |InputText { location, text, notice, .. }| {
        notice.inspect(|notice| output.notice(notice));
        let imported = text.and_then(|text| game.import(&text, options));
        let imported = imported.map_err(|why| Refusal::new(located(&location, why)))?;
        imported.notices.iter().for_each(|notice| output.notice(&located(&location, notice)));
        Ok((location, imported.start))
    };
    args.input.boards(game, options).map(read).collect()
}
