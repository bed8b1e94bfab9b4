//! The `ninefold` command: deals, solves and checks boards, and marks students' records and programs.
//!
//! Each module uses only those below it in this list.
//!
//! | Module | Job |
//! |---|---|
//! | `args` | Parses the command line, once, into typed values |
//! | `commands` | Runs each subcommand, for any game |
//! | `games` | Describes each game, and solves and checks its boards |
//! | `execution` | Runs solvers, threads and students' programs |
//! | `input` | Reads boards, answers and exports |
//! | `output` | Prints results, notices and progress, and keeps the exit status |

mod args;
mod commands;
mod execution;
mod games;
mod input;
mod output;

use std::io::ErrorKind;
use std::process::ExitCode;

use crate::args::{Invocation, SharedCommand};
use crate::output::{CommandError, CommandResult, Exit, Output};

fn main() -> ExitCode {
    ninefold_confine::supervise_if_asked();
    let invocation = args::parse();
    let output = Output::new();
    match run(invocation, &output) {
        Ok(()) => {}
        Err(CommandError::Refused(refusal)) => output.error(&refusal.to_string(), Exit::Unreadable),
        // A closed pipe only means that the reader, such as `head`, has seen enough.
        Err(CommandError::Write(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(CommandError::Write(error)) => {
            output.error(&format!("The output can't be written: {error}"), Exit::Unreadable);
        }
    }
    if execution::interrupt::has_come() {
        output.raise(Exit::Interrupted);
    }
    output.finish()
}

fn run(invocation: Invocation, output: &Output) -> CommandResult {
    match invocation {
        Invocation::Game(command, common) => command.run(&common, output),
        Invocation::Shared(SharedCommand::Verify(args)) => commands::verify::run(&args, output),
        Invocation::Shared(SharedCommand::Completions { shell }) => {
            output.write(&args::completions(shell))
        }
    }
}
