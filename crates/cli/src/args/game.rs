//! A game's subcommands. Which flags they have depends on its descriptor, so they are put together
//! with clap's builder.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, FromArgMatches};
use ninefold_core::Params;

use crate::commands::{
    CheckArgs, CommonArgs, GameCommand, GradeArgs, HeuristicArgs, NewArgs, SolveArgs,
};
use crate::games::GameDescriptor;
use crate::input::InputArgs;

/// `ninefold GAME`.
pub fn command(descriptor: &GameDescriptor) -> Command {
    let GameDescriptor { game, solver, checker, .. } = descriptor;
    let format = Arg::new("as")
        .long("as")
        .value_name("FORMAT")
        .help("Write boards in this format")
        .value_parser(PossibleValuesParser::new(game.formats()))
        .ignore_case(true);
    // A game's flag that stands in place of an answer conflicts with this group.
    let answer = ArgGroup::new("given");
    let common = [
        with_flags::<NewArgs>("new").arg(&format).about("Deal boards, one a line"),
        with_flags::<InputArgs>("show")
            .arg(&format)
            .about("Read boards in any format and write them in one"),
        (solver.add_to)(with_flags::<SolveArgs>("solve")).about("Solve boards"),
        (checker.add_to)(with_flags::<CheckArgs>("check"))
            .group(answer.clone().args(["answer", "answer_file"]).required(descriptor.needs_answer))
            .about("Check an answer, and name its first wrong step"),
        (checker.add_to)(with_flags::<GradeArgs>("grade"))
            .group(answer.args(["program", "python"]))
            .mut_args(descriptor.grade_flag)
            .arg(&format)
            .about(
                "Run a student's program or Python function on each board, and judge its answers",
            ),
    ];
    let converter = descriptor.converter.iter();
    let converter = converter.map(|it| with_flags::<InputArgs>(it.name).about(it.about));
    let heuristic = descriptor.heuristic.map(|_| {
        with_flags::<HeuristicArgs>("heuristic")
            .arg(&format)
            .about("Test a program's heuristic: is it admissible, consistent and strong?")
    });
    let subcommands = common.into_iter().chain(converter).chain(heuristic);
    Command::new(game.name)
        .about(descriptor.about)
        .after_help(examples(descriptor, ""))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(subcommands.map(|command| with_common_flags(descriptor, command)))
}

/// Reads what [`command`] has matched.
pub fn parse(
    descriptor: &'static GameDescriptor,
    matches: &ArgMatches,
) -> Result<(GameCommand, CommonArgs), clap::Error> {
    let GameDescriptor { game, solver, checker, converter, heuristic, .. } = descriptor;
    let (name, matches) = matches.subcommand().expect("clap requires a subcommand");
    let command = match (name, converter, heuristic) {
        ("new", ..) => GameCommand::New(flags(matches)?),
        ("show", ..) => GameCommand::Show(flags(matches)?),
        ("solve", ..) => GameCommand::Solve(flags(matches)?, (solver.parse)(matches)?),
        ("check", ..) => GameCommand::Check(flags(matches)?, (checker.parse)(matches)?),
        ("grade", ..) => GameCommand::Grade(flags(matches)?, (checker.parse)(matches)?),
        (_, Some(it), _) if it.name == name => GameCommand::Convert(flags(matches)?, it),
        ("heuristic", _, Some(test)) => GameCommand::Heuristic(flags(matches)?, *test),
        _ => unreachable!("clap knows only these subcommands"),
    };
    let given =
        game.options.iter().filter_map(|name| Some((name, matches.get_one::<String>(name)?)));
    let options = given.fold(Params::new(), |options, (name, value)| options.with(name, value));
    // Only some subcommands have `--as`.
    let format = matches.try_get_one("as").ok().flatten().cloned();
    Ok((command, CommonArgs { descriptor, options, format, json: matches.get_flag("json") }))
}

fn with_flags<T: Args>(name: &'static str) -> Command {
    T::augment_args(Command::new(name))
}

fn flags<T: FromArgMatches>(matches: &ArgMatches) -> Result<T, clap::Error> {
    T::from_arg_matches(matches)
}

/// Adds `--json`, a flag for each of the game's options, and the subcommand's examples.
fn with_common_flags(descriptor: &GameDescriptor, command: Command) -> Command {
    let json = Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .help("Print one JSON object a line, a line a board");
    let options = descriptor.game.options.iter().map(|&name| {
        let help = descriptor.options.iter().find(|(option, ..)| *option == name);
        let (_, value, help) = help.unwrap_or(&("", "VALUE", ""));
        Arg::new(name).long(name).value_name(value).help(help).help_heading("The game's options")
    });
    let examples = examples(descriptor, command.get_name());
    command.long_about(None).arg(json).args(options).after_help(examples)
}

fn examples(descriptor: &GameDescriptor, subcommand: &str) -> String {
    let game = descriptor.game.name;
    let lines = descriptor.examples.iter().filter(|example| example.starts_with(subcommand));
    let lines: String = lines.map(|line| format!("\n  ninefold {game} {line}")).collect();
    if lines.is_empty() { lines } else { format!("Examples:{lines}") }
}
