//! The subcommands and flags that every game has.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, FromArgMatches};
use ninefold_core::{Game, Params};

use crate::games::Commands;
use crate::grade::Grade;
use crate::input::Input;
use crate::jobs::Jobs;

#[derive(Args)]
pub struct New {
    /// Deal from this text: the same seed gives the same board everywhere [default: a random one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Deal this many boards, from SEED, SEED-2, SEED-3 and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The version of the generator
    #[arg(long, value_name = "VERSION", default_value_t = Game::DEAL_VERSION)]
    pub deal: usize,
}

#[derive(Args)]
pub struct Time {
    /// How long to work on each board before giving the best answer so far
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time: Duration,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.ok_or("it must be a number of seconds, such as 10 or 0.5")
}

#[derive(Args)]
pub struct Answers {
    /// The answer to check
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub answer: Option<String>,
    /// A file with the answer, or - for standard input; with --lines, one answer a line
    #[arg(long, value_name = "FILE")]
    pub answer_file: Option<PathBuf>,
}

/// The command of one game, with its subcommands.
pub fn command<G: Commands>() -> Command {
    let writers = G::GAME.formats.iter().filter(|format| format.write.is_some());
    let format = Arg::new("as")
        .long("as")
        .value_name("FORMAT")
        .help("Write boards in this format")
        .value_parser(PossibleValuesParser::new(writers.map(|format| format.name)))
        .ignore_case(true);
    let answer = ArgGroup::new("given").args(["answer", "answer_file"]).required(G::NEEDS_ANSWER);
    let reading = |name| Input::augment_args(Command::new(name));
    let timed = |name| Jobs::augment_args(Time::augment_args(reading(name)));
    let common = [
        Jobs::augment_args(New::augment_args(Command::new("new")))
            .arg(&format)
            .about("Deal boards, one a line"),
        reading("show").arg(&format).about("Read boards in any format and write them in one"),
        G::Solve::augment_args(timed("solve")).about("Solve boards"),
        G::Check::augment_args(Answers::augment_args(timed("check")))
            .group(answer)
            .about("Check an answer, and name its first wrong step"),
        own_flags::<G>(Jobs::augment_args(Grade::augment_args(reading("grade"))))
            .arg(&format)
            .about("Run a student's program on each board, and judge what it prints"),
    ];
    let extras = G::EXTRAS.iter().map(|extra| reading(extra.name).about(extra.about));
    Command::new(G::GAME.name)
        .about(G::ABOUT)
        .after_help(examples::<G>(""))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(
            common
                .into_iter()
                .chain(extras)
                .chain(G::TOOL.map(|tool| (tool.command)()))
                .map(with_options::<G>),
        )
}

/// Adds the game's flags for `check`. One that stands in place of an answer is of no use in `grade`.
fn own_flags<G: Commands>(grade: Command) -> Command {
    // Here the program gives the answer.
    let answer = ArgGroup::new("given").arg("program");
    let grade = G::Check::augment_args(grade).group(answer);
    grade.mut_args(|flag| match flag.get_id().as_str() {
        "cnf" => flag.hide(true),
        // An autograder may have little memory, and keeps no cache.
        "tables" => flag.default_value("never"),
        _ => flag,
    })
}

/// Adds `--json`, a flag for each of the game's options, and the subcommand's examples.
fn with_options<G: Commands>(command: Command) -> Command {
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue);
    let options = G::GAME.options.iter().map(|&name| {
        let help = G::OPTIONS.iter().find(|(option, ..)| *option == name);
        let (_, value, help) = help.unwrap_or(&("", "VALUE", ""));
        Arg::new(name).long(name).value_name(value).help(help).help_heading("The game's options")
    });
    let examples = examples::<G>(command.get_name());
    let json = json.help("Print one JSON object a line, a line a board");
    command.long_about(None).arg(json).args(options).after_help(examples)
}

fn examples<G: Commands>(subcommand: &str) -> String {
    let lines = G::EXAMPLES.iter().filter(|example| example.starts_with(subcommand));
    let lines: String = lines.map(|line| format!("\n  ninefold {} {line}", G::GAME.name)).collect();
    if lines.is_empty() { lines } else { format!("Examples:{lines}") }
}

/// The options of `game` that were given as flags.
pub fn options(game: &Game, matches: &ArgMatches) -> Params {
    let given =
        game.options.iter().filter_map(|name| Some((name, matches.get_one::<String>(name)?)));
    given.fold(Params::new(), |options, (name, value)| options.with(name, value))
}

/// One group of flags, out of those that clap has accepted.
pub fn flags<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}
