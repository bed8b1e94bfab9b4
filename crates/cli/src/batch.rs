//! Runs a game's subcommand over its boards, in order.

use std::io;

use clap::ArgMatches;
use ninefold_core::text::{self, excerpt};
use ninefold_core::{Game, Params, Position, Reading, Refusal, refuse};
use serde_json::Value;

use crate::args::{self, Answers, New, Time, flags};
use crate::clock::Clock;
use crate::games::{Commands, Given};
use crate::input::{self, Entry, Input};
use crate::outcome::Outcome;
use crate::output::{Exit, Output};

pub fn run<G: Commands>(matches: &ArgMatches, output: &mut Output) -> io::Result<()> {
    let (name, matches) = matches.subcommand().expect("clap requires a subcommand");
    let (options, json) = (args::options(G::GAME, matches), matches.get_flag("json"));
    let mut batch = Batch { game: G::GAME, matches, options, json, is_labelled: false, output };
    match name {
        "new" => batch.deal(&flags(matches)),
        "show" => batch.each(&flags(matches), &mut |reading, _| {
            let given = Given::<G::Position>::of(reading?)?;
            let shown = write(G::GAME, matches, &given.current);
            Ok(G::notices(&given).into_iter().fold(shown, Outcome::noting))
        }),
        "solve" => {
            let (own, Time { time }) = (flags(matches), flags(matches));
            batch.each(&flags(matches), &mut |reading, output| {
                G::solve(&own, &Given::of(reading?)?, &mut Clock::start(time, output))
            })
        }
        "check" => batch.check::<G>(&flags(matches), flags(matches)),
        _ => {
            let extra = G::EXTRAS.iter().find(|extra| extra.name == name);
            let run = extra.expect("clap knows only these subcommands").run;
            batch.each(&flags(matches), &mut |reading, _| run(&Given::of(reading?)?))
        }
    }
}

/// A position in the format that `--as` names.
fn write(game: &Game, matches: &ArgMatches, position: &dyn Position) -> Outcome {
    let name = matches.get_one::<String>("as").map_or("", String::as_str);
    let format = game.formats.iter().find(|format| format.name.eq_ignore_ascii_case(name));
    let outcome = match format.and_then(|format| format.write).map(|write| write(position)) {
        Some(text) => Outcome::new(&text).with("text", text),
        None => Outcome::new(position.to_string()),
    };
    position.to_params().iter().fold(outcome, |outcome, (name, value)| outcome.with(name, value))
}

/// What is done with each board. It is told of an unreadable one too, so that it can keep in step.
type Work<'a> = dyn FnMut(Result<&Reading, Refusal>, &mut Output) -> Result<Outcome, Refusal> + 'a;

struct Batch<'a> {
    game: &'static Game,
    matches: &'a ArgMatches,
    options: Params,
    json: bool,
    /// Whether each answer says which board it is for.
    is_labelled: bool,
    output: &'a mut Output,
}

impl Batch<'_> {
    fn deal(&mut self, new: &New) -> io::Result<()> {
        let first = match &new.seed {
            Some(seed) => seed.clone(),
            None => {
                let seed = format!("{:010x}", getrandom::u64().map_err(io::Error::other)? >> 24);
                self.output.notice(&format!("To deal the same again, use --seed {seed}"));
                seed
            }
        };
        let options = self.options.clone().with("deal", new.deal);
        for number in 1..=new.count {
            let seed = if number == 1 { first.clone() } else { format!("{first}-{number}") };
            let outcome = match ninefold_solve::deal(self.game, &options, &seed) {
                Ok(position) => write(self.game, self.matches, &*position),
                // The options are at fault, so every other seed would fail too.
                Err(refusal) => return self.report("", Outcome::error(&refusal)),
            };
            self.report("", outcome.with("seed", seed).with("deal", new.deal))?;
            let share = number as f64 / new.count as f64;
            self.output.progress(share, || format!("Dealt {number} of {}", new.count));
        }
        Ok(())
    }

    fn check<G: Commands>(&mut self, input: &Input, given: Answers) -> io::Result<()> {
        let (own, Time { time }) = (flags(self.matches), flags(self.matches));
        let file = given.answer_file.as_deref();
        if file.is_some_and(input::is_stdin) && input.reads_stdin() {
            let clash = Refusal::new("The board and the answer can't both be standard input.");
            return self.report("", Outcome::error(&clash));
        }
        if let Some(path) =
            file.filter(|path| !input::is_stdin(path) && (path.is_dir() || !path.exists()))
        {
            let missing = Refusal::new("There is no such answer file.");
            return self.report(&path.display().to_string(), Outcome::error(&missing));
        }
        let mut entries = file.map(|path| input::answers(path, input.lines));
        let mut answer = given.answer.map(Ok);
        self.is_labelled = input.is_batch();
        self.each(input, &mut |reading, output| {
            if let Some(entries) = entries.as_mut().filter(|_| input.lines || answer.is_none()) {
                let none = || refuse!("The answer file has no line for this board.");
                answer = Some(entries.next().map_or_else(none, |entry| entry.text));
            }
            let board = Given::of(reading?)?;
            match answer.as_ref().map(|answer| answer.as_deref()).transpose() {
                Ok(answer) => G::check(&own, &board, answer, &mut Clock::start(time, output)),
                Err(refusal) => Ok(Outcome::fault(None, refusal)),
            }
        })?;
        if let Some(entry) = entries.and_then(|mut entries| entries.next()) {
            self.output.complain(&placed(&entry.place, "This answer has no board."), Exit::Fault);
        }
        Ok(())
    }

    fn each(&mut self, input: &Input, work: &mut Work) -> io::Result<()> {
        let mut entries = input.entries(self.game).peekable();
        if entries.peek().is_none() {
            return self.report(
                "",
                Outcome::error(&Refusal::new("There is no board: the input is empty.")),
            );
        }
        while let Some(Entry { place, text, is_heading }) = entries.next() {
            let title = text.as_ref().ok().filter(|_| is_heading).and_then(|line| self.title(line));
            let is_followed = |next: &Entry| !next.is_heading;
            if let Some(title) = title.filter(|_| entries.peek().is_some_and(is_followed)) {
                self.output.notice(&placed(&place, &format!("Skipped the title “{title}”.")));
                continue;
            }
            let reading = text.and_then(|text| self.game.read(&text, &self.options));
            for notice in reading.iter().flat_map(|reading| &reading.notices) {
                self.output.notice(&placed(&place, notice));
            }
            let outcome = work(reading.as_ref().map_err(Refusal::clone), self.output);
            self.report(&place, outcome.unwrap_or_else(|refusal| Outcome::error(&refusal)))?;
        }
        Ok(())
    }

    fn title(&self, line: &str) -> Option<String> {
        let is_title = |plain: &String| {
            text::is_title(self.game, plain) && self.game.read(line, &self.options).is_err()
        };
        text::plain(line).ok().filter(is_title).map(|line| excerpt(&line))
    }

    fn report(&mut self, place: &str, outcome: Outcome) -> io::Result<()> {
        let Outcome { text, fields, notices, exit } = outcome;
        for notice in &notices {
            self.output.notice(&placed(place, notice));
        }
        self.output.raise(exit);
        if exit == Exit::Unreadable {
            self.output.complain(&placed(place, &text), exit);
        } else if !self.json {
            self.output.print(&placed(if self.is_labelled { place } else { "" }, &text))?;
        }
        if self.json {
            self.output.print(&Value::Object(fields).to_string())?;
        }
        Ok(())
    }
}

fn placed(place: &str, message: &str) -> String {
    if place.is_empty() { message.into() } else { format!("{place}: {message}") }
}
