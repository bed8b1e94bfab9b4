//! The `ninefold` command: deals, solves and checks boards, and marks students' records and programs.
//!
//! All that the games share is here once. What is particular to a game is one file in `games/`.

mod args;
mod batch;
mod clock;
mod columns;
mod crew;
mod decode;
mod exports;
mod games;
mod grade;
mod gradebook;
mod input;
mod jobs;
mod outcome;
mod output;
mod progress;
mod verify;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use crate::output::{Exit, Output};

const EXAMPLES: &str = "\
Examples:
  ninefold sliding solve --board '2 8 7/5 3 4/6 1 0'
  ninefold lightup new --rows 7 --seed week2 --count 30 > boards.txt
  ninefold lightup solve --lines boards.txt --json
  ninefold lightup grade --lines boards.txt -- python3 solver.py
  ninefold verify records.txt --csv

Exit status: 0 for an answer (“unsolvable” is one), 1 where check, grade or verify finds fault,
2 for input that can't be read.";

fn command() -> Command {
    Command::new("ninefold")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(games::ALL.iter().map(|entry| (entry.command)()))
        .subcommand(verify::command())
        .subcommand(
            Command::new("completions")
                .about("Print the script that completes this command in a shell")
                .arg(Arg::new("SHELL").required(true).value_parser(value_parser!(Shell))),
        )
}

fn complete(matches: &ArgMatches, output: &mut Output) -> io::Result<()> {
    let shell = *matches.get_one::<Shell>("SHELL").expect("clap requires it");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "ninefold", &mut script);
    output.write(&script)
}

fn main() -> ExitCode {
    let matches = command().get_matches();
    let (name, matches) = matches.subcommand().expect("clap requires a subcommand");
    let mut output = Output::new();
    let written = match games::ALL.iter().find(|entry| entry.game.name == name) {
        Some(entry) => (entry.run)(matches, &mut output),
        None if name == "completions" => complete(matches, &mut output),
        None => verify::run(&args::flags(matches), &mut output),
    };
    // A closed pipe only means that the reader, such as `head`, has seen enough.
    if let Some(error) = written.err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
        output.complain(&format!("The output can't be written: {error}"), Exit::Unreadable);
    }
    output.finish()
}

#[test]
fn the_arguments_are_consistent() {
    command().debug_assert();
}
