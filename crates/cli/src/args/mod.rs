//! Parses the command line into an [`Invocation`].
//!
//! The flags are declared beside the code that uses them, in structs that derive [`clap::Args`].

mod game;

use clap::{Command, FromArgMatches, Subcommand};
use clap_complete::Shell;

use crate::commands::verify::{self, VerifyArgs};
use crate::commands::{CommonArgs, GameCommand};
use crate::games;

const EXAMPLES: &str = "\
Examples:
  ninefold sliding solve --board '2 8 7/5 3 4/6 1 0'
  ninefold lightup new --rows 7 --seed week2 --count 30 > boards.txt
  ninefold lightup solve --lines boards.txt --json
  ninefold lightup grade --lines boards.txt -- python3 solver.py
  ninefold verify records.txt --csv

Exit status: 0 for an answer (“unsolvable” is one), 1 where check, grade or verify finds fault,
2 for input that can't be read.";

pub enum Invocation {
    Game(Box<GameCommand>, CommonArgs),
    Shared(SharedCommand),
}

// The subcommands that belong to no game. A doc comment here would replace the command's help.
#[derive(Subcommand)]
pub enum SharedCommand {
    /// Mark the records that students hand in
    #[command(after_help = verify::after_help())]
    Verify(Box<VerifyArgs>),
    /// Print the script that completes this command in a shell
    Completions {
        #[arg(id = "SHELL")]
        shell: Shell,
    },
}

/// Exits, as clap does, if the user asked for help or made a mistake.
pub fn parse() -> Invocation {
    let matches = command().get_matches();
    let (name, within) = matches.subcommand().expect("clap requires a subcommand");
    let parsed = match games::ALL.iter().find(|descriptor| descriptor.game.name == name) {
        Some(descriptor) => game::parse(descriptor, within)
            .map(|(command, common)| Invocation::Game(Box::new(command), common)),
        None => SharedCommand::from_arg_matches(&matches).map(Invocation::Shared),
    };
    parsed.unwrap_or_else(|error| error.exit())
}

/// The script that completes the command in `shell`.
pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "ninefold", &mut script);
    script
}

fn command() -> Command {
    let games = Command::new("ninefold").subcommands(games::ALL.iter().copied().map(game::command));
    SharedCommand::augment_subcommands(games)
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
}
