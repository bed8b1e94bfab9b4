//! One program on one board, judged by what it prints.

use std::sync::OnceLock;
use std::time::Duration;

use ninefold_core::text::excerpt;
use ninefold_core::{Params, Position, Refusal, answers};

use super::args::GradeArgs;
use super::grader::{Grader, Verdict, read_boards};
use crate::commands::common_args::CommonArgs;
use crate::execution::JobRunner;
use crate::execution::program::{
    BoardText, Failure, Outcome, Program, ProgramRun, ProgramSettings, Submission,
};
use crate::games::{Checker, InputBoard};
use crate::output::autograder::TestResult;
use crate::output::{Exit, Output, located};

const USUAL_TIME: Duration = Duration::from_secs(10);

/// How many bytes of a program's own words a link may have. A longer answer is given as its moves.
const MAX_LINKED_ANSWER: usize = 2000;

/// One of the boards that programs are run on.
struct TestBoard {
    location: String,
    /// As Ninefold writes it.
    start: String,
    params: Params,
    /// As the program gets it.
    given: BoardText,
    /// How many nodes our own search expands, if it ends.
    expanded: OnceLock<Option<u64>>,
}

pub struct Judge<'a> {
    args: &'a GradeArgs,
    common: &'a CommonArgs,
    boards: Vec<TestBoard>,
    checker: &'a dyn Checker,
    program: Program<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(
        args: &'a GradeArgs,
        checker: &'a dyn Checker,
        common: &'a CommonArgs,
        output: &Output,
    ) -> Result<Self, Refusal> {
        let board = |(location, start): (String, Box<dyn Position>)| TestBoard {
            location,
            start: start.to_string(),
            params: start.to_params(),
            given: BoardText {
                text: common.write(&*start).text,
                cells: (common.descriptor.cells)(&*start),
            },
            expanded: OnceLock::new(),
        };
        let boards = read_boards(args, common.descriptor.game, &common.options, output)?;
        let boards = boards.into_iter().map(board).collect();
        let program = Program::new(ProgramSettings {
            words: &args.program,
            confinement: &args.confinement,
            time: args.time.unwrap_or(USUAL_TIME),
            output_megabytes: 1,
            good_statuses: common.descriptor.good_statuses,
            answer_from: args.answer_from.as_deref(),
            class_files: args.class.private_files(),
        })?;
        Ok(Self { args, common, boards, checker, program })
    }

    fn run(&self, board: &TestBoard, submission: Option<&Submission>) -> Result<Verdict, Refusal> {
        let input = match &self.args.stdin {
            Some(template) => board.given.input(template),
            None => format!("{}\n", board.given.text),
        };
        self.judge(board, &self.program.run(&input, Some(&board.given), submission)?)
    }

    fn judge(&self, board: &TestBoard, run: &ProgramRun) -> Result<Verdict, Refusal> {
        let descriptor = self.common.descriptor;
        let puzzle = InputBoard::new(descriptor.game.import(&board.start, &board.params)?)?;
        let answer = if run.failure.is_none() { run.answer.as_str() } else { "" };
        let output = Output::without_progress();
        let checked = self.checker.grade(&puzzle, answer, &mut JobRunner::for_marks(&output))?;
        // On a board that is already solved, no moves are the right answer.
        let failure = run.failure.clone().or_else(|| match checked.fields.get("correct") {
            None => Some(Failure::ungraded(
                "the program says that there is no solution, and Ninefold can't tell",
            )),
            Some(is_correct) => run.silence().filter(|_| is_correct == false),
        });
        let (outcome, mut report) = match failure {
            Some(Failure { outcome, message }) => (outcome, checked.overruled(message)),
            None if checked.exit == Exit::Fault => (Outcome::Wrong, checked),
            None => (Outcome::Correct, checked),
        };

        let replay = self.link(board, answer)?;
        let claimed = answers::expanded(&run.answer).or_else(|| answers::expanded(&run.remarks));
        if let Some((theirs, count)) = claimed.zip(descriptor.count_expanded) {
            let ours = *board.expanded.get_or_init(|| count(&puzzle));
            let beside = ours.map_or("too many to count".into(), |ours| ours.to_string());
            report.text += &format!(
                "\n  By its own claim, it expanded {theirs} nodes. Our A* with Manhattan distance expands {beside}."
            );
            report = report.with("expanded", theirs).with("our_expanded", ours);
        }
        if outcome == Outcome::Wrong && !answer.trim().is_empty() {
            report.text += &format!("\n  Replay: {replay}");
        }
        if outcome != Outcome::Correct {
            report.text += &run.quoted_errors();
        }
        let report = report.with("replay", replay).with("board", board.start.as_str());
        Ok(Verdict::new(outcome, report, run))
    }

    /// The address at which the page plays `answer` through.
    fn link(&self, board: &TestBoard, answer: &str) -> Result<String, Refusal> {
        let (game, mut answer) = (self.common.descriptor.game, answer.trim().to_string());
        if answer.len() > MAX_LINKED_ANSWER {
            answer = game.answer_moves(&*game.restore(&board.params)?, &answer).moves.join(" ");
        }
        let mut params = board.params.clone();
        if !answer.is_empty() {
            params.set("answer", answer);
        }
        Ok(self.args.address(&format!("#/{}?{params}", game.name)))
    }
}

impl Grader for Judge<'_> {
    const COUNTS: [&'static str; 2] = ["claimed nodes", "our nodes"];

    fn words(&self) -> &[String] {
        &self.args.program
    }

    fn count(&self) -> usize {
        self.boards.len()
    }

    fn name(&self, test: usize) -> String {
        format!("Board {}: {}", test + 1, excerpt(&self.boards[test].start))
    }

    fn grade(&self, test: usize, submission: Option<&Submission>) -> Result<Verdict, Refusal> {
        let mut verdict = self.run(&self.boards[test], submission)?;
        for notice in &mut verdict.report.notices {
            *notice = located(&self.boards[test].location, &notice);
        }
        Ok(verdict)
    }

    fn fail(&self, test: usize, failure: &Failure) -> Result<Verdict, Refusal> {
        self.judge(&self.boards[test], &failure.clone().into())
    }

    fn remark(tests: &[TestResult]) -> String {
        match tests.iter().filter(|test| test.credit > 0.0 && !test.is_passed()).count() {
            0 => String::new(),
            halves => format!(" Too long, for half a point each: {halves}."),
        }
    }
}
