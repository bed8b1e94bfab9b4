//! One program on one board.

use std::io::Write;
use std::sync::OnceLock;
use std::time::Duration;

use clap::ArgMatches;
use ninefold_core::{Params, Refusal, answers};
use ninefold_protocol::Replay;

use super::Grade;
use super::program::{self, Limits, Run};
use crate::args::{self, flags};
use crate::batch::write;
use crate::clock::Clock;
use crate::games::{Commands, Given};
use crate::input::{Entry, Input};
use crate::jobs::Jobs;
use crate::outcome::Outcome;
use crate::output::{Exit, Output, placed};

/// How many bytes of a program's own words a link may have. A longer answer is given as its moves.
const LINKED: usize = 2000;

/// One of the boards that programs are run on.
pub struct Board {
    pub place: String,
    /// As Ninefold writes it.
    pub start: String,
    params: Params,
    /// As the program gets it.
    input: String,
    /// How many nodes our own search expands, if it ends.
    expanded: OnceLock<Option<u64>>,
}

pub struct Judge<'a, G: Commands> {
    pub grade: &'a Grade,
    pub boards: Vec<Board>,
    flags: G::Check,
    limits: Limits,
}

impl<'a, G: Commands> Judge<'a, G> {
    /// Reads all the boards first: marks out of only some of them would be wrong.
    pub fn new(
        grade: &'a Grade,
        matches: &ArgMatches,
        output: &mut Output,
    ) -> Result<Self, Refusal> {
        let (input, options): (Input, _) = (flags(matches), args::options(G::GAME, matches));
        let mut boards = Vec::new();
        for Entry { place, text, notice, .. } in input.boards(G::GAME, &options) {
            notice.inspect(|notice| output.notice(notice));
            let reading = text.and_then(|text| G::GAME.read(&text, &options));
            let reading = reading.map_err(|why| Refusal::new(placed(&place, &why.to_string())))?;
            reading.notices.iter().for_each(|notice| output.notice(&placed(&place, notice)));
            let input = write(G::GAME, matches, &*reading.start).text + "\n";
            let (start, params) = (reading.start.to_string(), reading.start.to_params());
            boards.push(Board { place, start, params, input, expanded: OnceLock::new() });
        }
        Ok(Self {
            grade,
            boards,
            flags: flags(matches),
            limits: Limits { time: grade.time, megabytes: 1 },
        })
    }

    /// Runs the program that `arguments` name on `board`. It is refused if that can't be started.
    pub fn run(&self, board: &Board, arguments: &[String]) -> Result<Outcome, Refusal> {
        let mut file = tempfile::Builder::new().suffix(".txt").tempfile()?;
        file.write_all(board.input.as_bytes())?;
        let path = file.into_temp_path();
        let arguments: Vec<String> =
            arguments.iter().map(|it| it.replace("{}", &path.to_string_lossy())).collect();
        let run = program::run(&arguments, &board.input, &self.limits)?;
        self.judge(board, &run, run.failure(&self.limits, G::GOOD_STATUSES))
    }

    /// The outcome on `board` of a program that never ran.
    pub fn unstarted(&self, board: &Board, why: &Refusal) -> Result<Outcome, Refusal> {
        let run = Run {
            printed: String::new(),
            errors: String::new(),
            seconds: 0.0,
            end: program::End::TimedOut,
        };
        self.judge(board, &run, Some(("crashed", why.to_string())))
    }

    fn judge(
        &self,
        board: &Board,
        run: &Run,
        failure: Option<(&str, String)>,
    ) -> Result<Outcome, Refusal> {
        let given = Given::<G::Position>::of(&G::GAME.read(&board.start, &board.params)?)?;
        let (answer, patience) = match failure {
            None => (run.printed.as_str(), G::patience(&self.flags)),
            Some(_) => ("", Duration::ZERO),
        };
        let checked = G::check(
            &self.flags,
            &given,
            Some(answer),
            &mut Clock::start(patience, Jobs::ONE, &mut Output::unwatched()),
        )?;
        let unproved = || ("wrong", "That there is no solution couldn't be proved in time.".into());
        let (word, mut outcome) =
            match failure.or((!checked.fields.contains_key("correct")).then(unproved)) {
                Some((word, message)) => (word, checked.overruled(message)),
                None if checked.exit == Exit::Fault => ("wrong", checked),
                None => ("correct", checked),
            };

        let replay = self.link(board, answer)?;
        if let Some((theirs, count)) = answers::expanded(&run.printed).zip(G::EXPANDED) {
            let ours = *board.expanded.get_or_init(|| count(&given));
            let beside = ours.map_or("too many to count".into(), |ours| ours.to_string());
            outcome.text += &format!(
                "\n  It expanded {theirs} nodes. Our A* with Manhattan distance expands {beside}."
            );
            outcome = outcome.with("expanded", theirs).with("our_expanded", ours);
        }
        if word == "wrong" && !answer.trim().is_empty() {
            outcome.text += &format!("\n  Replay: {replay}");
        }
        if word != "correct" {
            outcome.text += &run.quoted_errors();
        }
        Ok(outcome
            .with("outcome", word)
            .with("seconds", run.seconds)
            .with("replay", replay)
            .with("stderr", run.errors.as_str())
            .with("board", board.start.as_str()))
    }

    /// The address at which the page plays `answer` through.
    fn link(&self, board: &Board, answer: &str) -> Result<String, Refusal> {
        let mut answer = answer.trim().to_string();
        if answer.len() > LINKED {
            let position = G::GAME.restore(&board.params)?.into();
            answer = Replay { game: G::GAME, position, answer }.reply().moves;
        }
        let mut params = board.params.clone();
        if !answer.is_empty() {
            params.set("answer", answer);
        }
        let site = self.grade.site.as_deref().and_then(|site| site.split('#').next());
        Ok(format!("{}#/{}?{params}", site.unwrap_or_default(), G::GAME.name))
    }
}
