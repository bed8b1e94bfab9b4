//! One program on one board.

use std::sync::OnceLock;

use ninefold_core::text::excerpt;
use ninefold_core::{Params, Refusal, answers};

use super::args::GradeArgs;
use crate::commands::common_args::CommonArgs;
use crate::execution::JobRunner;
use crate::execution::program::{
    BoardText, Failure, Outcome, Program, ProgramRun, ProgramSettings, Submission,
};
use crate::games::{Checker, InputBoard};
use crate::input::InputText;
use crate::output::autograder::TestResult;
use crate::output::{BoardReport, Exit, Output, located};

/// How many bytes of a program's own words a link may have. A longer answer is given as its moves.
const MAX_LINKED_ANSWER: usize = 2000;

/// One of the boards that programs are run on.
pub struct TestBoard {
    pub location: String,
    /// Its number and its beginning.
    name: String,
    /// As Ninefold writes it.
    start: String,
    params: Params,
    /// As the program gets it.
    given: BoardText,
    /// How many nodes our own search expands, if it ends.
    expanded: OnceLock<Option<u64>>,
}

/// The verdict on one run.
pub struct Verdict {
    pub outcome: Outcome,
    pub report: BoardReport,
    pub test: TestResult,
}

pub struct Judge<'a> {
    pub args: &'a GradeArgs,
    pub common: &'a CommonArgs,
    pub boards: Vec<TestBoard>,
    checker: &'a dyn Checker,
    program: Program<'a>,
}

impl<'a> Judge<'a> {
    /// Reads all the boards first: marks out of only some of them would be wrong.
    pub fn new(
        args: &'a GradeArgs,
        checker: &'a dyn Checker,
        common: &'a CommonArgs,
        output: &Output,
    ) -> Result<Self, Refusal> {
        let (game, options) = (common.descriptor.game, &common.options);
        let mut boards = Vec::new();
        for InputText { location, text, notice, .. } in args.input.boards(game, options) {
            notice.inspect(|notice| output.notice(notice));
            let imported = text.and_then(|text| game.import(&text, options));
            let imported = imported.map_err(|why| Refusal::new(located(&location, why)))?;
            imported.notices.iter().for_each(|notice| output.notice(&located(&location, notice)));
            let start = &*imported.start;
            boards.push(TestBoard {
                location,
                name: format!("Board {}: {}", boards.len() + 1, excerpt(&start.to_string())),
                start: start.to_string(),
                params: start.to_params(),
                given: BoardText {
                    text: common.write(start).text,
                    cells: (common.descriptor.cells)(start),
                },
                expanded: OnceLock::new(),
            });
        }
        let program = Program::new(ProgramSettings {
            words: &args.program,
            confinement: &args.confinement,
            time: args.time,
            output_megabytes: 1,
            good_statuses: common.descriptor.good_statuses,
            answer_from: args.answer_from.as_deref(),
            class_files: args.class.private_files(),
        })?;
        Ok(Self { args, common, boards, checker, program })
    }

    /// Runs the program on `board`. It is refused if the instructor's command can't be started.
    pub fn run(
        &self,
        board: &TestBoard,
        submission: Option<&Submission>,
    ) -> Result<Verdict, Refusal> {
        let input = match &self.args.stdin {
            Some(template) => board.given.input(template),
            None => format!("{}\n", board.given.text),
        };
        self.judge(board, &self.program.run(&input, Some(&board.given), submission)?)
    }

    pub fn judge(&self, board: &TestBoard, run: &ProgramRun) -> Result<Verdict, Refusal> {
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
        if outcome == Outcome::Ungraded {
            report = BoardReport { exit: Exit::Unreadable, ..report }.with("correct", None::<bool>);
        }
        let credit = (outcome != Outcome::Ungraded).then_some(report.credit);
        let report = report
            .with("outcome", outcome.name())
            .with("credit", credit)
            .with("seconds", run.seconds)
            .with("replay", replay)
            .with("stderr", run.errors.as_str())
            .with("board", board.start.as_str());
        let (name, message) = (board.name.clone(), report.text.clone());
        let test = TestResult { name, credit: report.credit, message, seconds: run.seconds };
        Ok(Verdict { outcome, report, test })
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
        let site = self.args.site.as_deref().and_then(|site| site.split('#').next());
        Ok(format!("{}#/{}?{params}", site.unwrap_or_default(), game.name))
    }
}
