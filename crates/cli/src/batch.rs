//! Runs a game's subcommand over its boards, in order.

use std::io;

use clap::ArgMatches;
use ninefold_core::{Game, Params, Position, Reading, Refusal, refuse};
use serde_json::Value;

use crate::args::{self, Answers, New, Time, flags};
use crate::clock::Clock;
use crate::games::{Commands, Given};
use crate::grade;
use crate::input::{self, Entry, Input};
use crate::jobs::Jobs;
use crate::outcome::Outcome;
use crate::output::{Exit, Output, placed};

pub fn run<G: Commands>(matches: &ArgMatches, output: &mut Output) -> io::Result<()> {
    let (name, matches) = matches.subcommand().expect("clap requires a subcommand");
    let (options, json) = (args::options(G::GAME, matches), matches.get_flag("json"));
    let batch = Batch { game: G::GAME, matches, options, json, is_labelled: false };
    let each = |jobs, output: &mut Output, work: &Work<()>| {
        batch.each(&flags(matches), jobs, output, || (), work)
    };
    match name {
        "new" => batch.deal(&flags(matches), output),
        "show" => each(Jobs::ONE, output, &|reading, (), _| {
            let given = Given::<G::Position>::of(reading)?;
            let shown = write(G::GAME, matches, &given.current);
            Ok(G::notices(&given).into_iter().fold(shown, Outcome::noting))
        }),
        "solve" => {
            let (own, Time { time }, jobs) = (flags(matches), flags(matches), flags(matches));
            each(jobs, output, &|reading, (), output| {
                G::solve(&own, &Given::of(reading)?, &mut Clock::start(time, jobs, output))
            })
        }
        "check" => batch.check::<G>(&flags(matches), flags(matches), output),
        "grade" => grade::run::<G>(matches, output),
        _ => match G::EXTRAS.iter().find(|extra| extra.name == name) {
            Some(extra) => {
                each(Jobs::ONE, output, &|reading, (), _| (extra.run)(&Given::of(reading)?))
            }
            None => (G::TOOL.expect("clap knows only these subcommands").run)(matches, output),
        },
    }
}

/// A position in the format that `--as` names.
pub fn write(game: &Game, matches: &ArgMatches, position: &dyn Position) -> Outcome {
    let name = matches.get_one::<String>("as").map_or("", String::as_str);
    let format = game.formats.iter().find(|format| format.name.eq_ignore_ascii_case(name));
    let outcome = match format.and_then(|format| format.write).map(|write| write(position)) {
        Some(text) => Outcome::new(&text).with("text", text),
        None => Outcome::new(position.to_string()),
    };
    position.to_params().iter().fold(outcome, |outcome, (name, value)| outcome.with(name, value))
}

/// What is done with each board, and with what comes beside it.
type Work<'a, T> = dyn Fn(&Reading, T, &mut Output) -> Result<Outcome, Refusal> + Sync + 'a;

struct Batch<'a> {
    game: &'static Game,
    matches: &'a ArgMatches,
    options: Params,
    json: bool,
    /// Whether each answer says which board it is for.
    is_labelled: bool,
}

impl Batch<'_> {
    fn deal(&self, new: &New, output: &mut Output) -> io::Result<()> {
        let first = match &new.seed {
            Some(seed) => seed.clone(),
            None => {
                let seed = format!("{:010x}", getrandom::u64().map_err(io::Error::other)? >> 24);
                output.notice(&format!("To deal the same again, use --seed {seed}"));
                seed
            }
        };
        let options = self.options.clone().with("deal", new.deal);
        let deal = |number: u64, _: &mut Output| {
            let seed = if number == 1 { first.clone() } else { format!("{first}-{number}") };
            let position = ninefold_solve::deal(self.game, &options, &seed)?;
            let outcome = write(self.game, self.matches, &*position);
            Ok((number, outcome.with("seed", seed).with("deal", new.deal)))
        };
        let report = |(number, outcome), output: &mut Output| {
            let share = number as f64 / new.count as f64;
            output.progress(share, || format!("Dealt {number} of {}", new.count));
            self.report("", outcome, output)
        };
        // A refusal is of the options, so every other seed would fail too.
        let dealt = flags::<Jobs>(self.matches).until_refused(output, 1..=new.count, deal, report);
        dealt.unwrap_or_else(|refusal| self.report("", Outcome::error(&refusal), output))
    }

    fn check<G: Commands>(
        self,
        input: &Input,
        given: Answers,
        output: &mut Output,
    ) -> io::Result<()> {
        let (own, Time { time }) = (flags(self.matches), flags(self.matches));
        let jobs = flags(self.matches);
        let file = given.answer_file.as_deref();
        if file.is_some_and(input::is_stdin) && input.reads_stdin() {
            let clash = Refusal::new("The board and the answer can't both be standard input.");
            return self.report("", Outcome::error(&clash), output);
        }
        if let Some(path) =
            file.filter(|path| !input::is_stdin(path) && (path.is_dir() || !path.exists()))
        {
            let missing = Refusal::new("There is no such answer file.");
            return self.report(&path.display().to_string(), Outcome::error(&missing), output);
        }
        let mut entries = file.map(|path| input::answers(path, input.lines));
        let mut answer = given.answer.map(Ok);
        let next_answer = || {
            if let Some(entries) = entries.as_mut().filter(|_| input.lines || answer.is_none()) {
                let none = || refuse!("The answer file has no line for this board.");
                answer = Some(entries.next().map_or_else(none, |entry| entry.text));
            }
            answer.clone().transpose()
        };
        let batch = Self { is_labelled: input.is_batch(), ..self };
        batch.each(input, jobs, output, next_answer, &|reading, answer, output| {
            let board = Given::of(reading)?;
            match answer {
                Ok(answer) => {
                    G::check(&own, &board, answer.as_deref(), &mut Clock::start(time, jobs, output))
                }
                Err(refusal) => Ok(Outcome::fault(None, refusal)),
            }
        })?;
        if let Some(entry) = entries.and_then(|mut entries| entries.next()) {
            output.complain(&placed(&entry.place, "This answer has no board."), Exit::Fault);
        }
        Ok(())
    }

    /// Does `work` on each board. What comes `beside` an unreadable one is taken too, to keep in step.
    fn each<T: Send>(
        &self,
        input: &Input,
        jobs: Jobs,
        output: &mut Output,
        mut beside: impl FnMut() -> T,
        work: &Work<T>,
    ) -> io::Result<()> {
        let entries = input.boards(self.game, &self.options).map(|entry| (entry, beside()));
        let work = |(Entry { place, text, notice, .. }, beside), output: &mut Output| {
            let reading = text.and_then(|text| self.game.read(&text, &self.options));
            let notices = reading.as_ref().map(|it| it.notices.clone()).unwrap_or_default();
            let outcome = reading.and_then(|reading| work(&reading, beside, output));
            let mut outcome = outcome.unwrap_or_else(|refusal| Outcome::error(&refusal));
            outcome.notices.splice(..0, notices);
            (notice, place, outcome)
        };
        jobs.in_order(output, entries, work, |(notice, place, outcome), output| {
            notice.inspect(|notice| output.notice(notice));
            self.report(&place, outcome, output)
        })
    }

    fn report(&self, place: &str, outcome: Outcome, output: &mut Output) -> io::Result<()> {
        let Outcome { text, fields, notices, exit } = outcome;
        for notice in &notices {
            output.notice(&placed(place, notice));
        }
        output.raise(exit);
        if exit == Exit::Unreadable {
            output.complain(&placed(place, &text), exit);
        } else if !self.json {
            output.print(&placed(if self.is_labelled { place } else { "" }, &text))?;
        }
        if self.json {
            output.print(&Value::Object(fields).to_string())?;
        }
        Ok(())
    }
}
