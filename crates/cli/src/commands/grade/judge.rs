//! One program on one board.

use std::io::Write;
use std::sync::OnceLock;
use std::time::Duration;

use ninefold_core::{Params, Refusal, answers};

use super::args::GradeArgs;
use crate::commands::common_args::CommonArgs;
use crate::execution::JobRunner;
use crate::execution::program::{self, Limits, ProgramEnd, ProgramRun};
use crate::games::{Checker, InputBoard};
use crate::input::InputText;
use crate::output::{BoardReport, Exit, Output, located};

/// How many bytes of a program's own words a link may have. A longer answer is given as its moves.
const MAX_LINKED_ANSWER: usize = 2000;

/// One of the boards that programs are run on.
pub struct TestBoard {
    pub location: String,
    /// As Ninefold writes it.
    pub start: String,
    params: Params,
    /// As the program gets it.
    input: String,
    /// How many nodes our own search expands, if it ends.
    expanded: OnceLock<Option<u64>>,
}

pub struct Judge<'a> {
    pub args: &'a GradeArgs,
    pub common: &'a CommonArgs,
    pub boards: Vec<TestBoard>,
    checker: &'a dyn Checker,
    limits: Limits,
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
            let input = common.write(&*imported.start).text + "\n";
            let (start, params) = (imported.start.to_string(), imported.start.to_params());
            boards.push(TestBoard { location, start, params, input, expanded: OnceLock::new() });
        }
        Ok(Self { args, common, boards, checker, limits: Limits { time: args.time, megabytes: 1 } })
    }

    /// Runs the program that `arguments` name on `board`. It is refused if that can't be started.
    pub fn run(&self, board: &TestBoard, arguments: &[String]) -> Result<BoardReport, Refusal> {
        let mut file = tempfile::Builder::new().suffix(".txt").tempfile()?;
        file.write_all(board.input.as_bytes())?;
        let path = file.into_temp_path();
        let arguments: Vec<String> =
            arguments.iter().map(|it| it.replace("{}", &path.to_string_lossy())).collect();
        let run = program::run(&arguments, &board.input, &self.limits)?;
        self.judge(board, &run, run.failure(&self.limits, self.common.descriptor.good_statuses))
    }

    /// The report on `board` of a program that never ran.
    pub fn unstarted(&self, board: &TestBoard, why: &Refusal) -> Result<BoardReport, Refusal> {
        let run = ProgramRun {
            printed: String::new(),
            errors: String::new(),
            seconds: 0.0,
            end: ProgramEnd::TimedOut,
        };
        self.judge(board, &run, Some(("crashed", why.to_string())))
    }

    fn judge(
        &self,
        board: &TestBoard,
        run: &ProgramRun,
        failure: Option<(&str, String)>,
    ) -> Result<BoardReport, Refusal> {
        let descriptor = self.common.descriptor;
        let puzzle = InputBoard::new(descriptor.game.import(&board.start, &board.params)?)?;
        let (answer, time) = match failure {
            None => (run.printed.as_str(), self.checker.grading_time()),
            Some(_) => ("", Duration::ZERO),
        };
        let output = Output::without_progress();
        let checked =
            self.checker.check(&puzzle, Some(answer), &mut JobRunner::start(time, 1, &output))?;
        let unproved = || ("wrong", "That there is no solution couldn't be proved in time.".into());
        let (outcome, mut report) =
            match failure.or((!checked.fields.contains_key("correct")).then(unproved)) {
                Some((outcome, message)) => (outcome, checked.overruled(message)),
                None if checked.exit == Exit::Fault => ("wrong", checked),
                None => ("correct", checked),
            };

        let replay = self.link(board, answer)?;
        if let Some((theirs, count)) =
            answers::expanded(&run.printed).zip(descriptor.count_expanded)
        {
            let ours = *board.expanded.get_or_init(|| count(&puzzle));
            let beside = ours.map_or("too many to count".into(), |ours| ours.to_string());
            report.text += &format!(
                "\n  It expanded {theirs} nodes. Our A* with Manhattan distance expands {beside}."
            );
            report = report.with("expanded", theirs).with("our_expanded", ours);
        }
        if outcome == "wrong" && !answer.trim().is_empty() {
            report.text += &format!("\n  Replay: {replay}");
        }
        if outcome != "correct" {
            report.text += &run.quoted_errors();
        }
        Ok(report
            .with("outcome", outcome)
            .with("seconds", run.seconds)
            .with("replay", replay)
            .with("stderr", run.errors.as_str())
            .with("board", board.start.as_str()))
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
