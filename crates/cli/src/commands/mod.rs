//! The subcommands. Each has a struct of its flags, and a function that runs it.

mod batch;
mod check;
mod class;
mod common_args;
mod grade;
mod gradebook;
mod heuristic;
mod new;
mod solve;
pub mod verify;

pub use check::CheckArgs;
pub use common_args::CommonArgs;
pub use grade::GradeArgs;
pub use heuristic::HeuristicArgs;
pub use new::NewArgs;
pub use solve::SolveArgs;

use crate::games::{Checker, Converter, NewHeuristicTest, Solver};
use crate::input::InputArgs;
use crate::output::{BoardReport, CommandResult, Output};
use batch::Batch;

/// One of a game's subcommands, with its flags.
pub enum GameCommand {
    New(NewArgs),
    Show(InputArgs),
    Solve(SolveArgs, Box<dyn Solver>),
    Check(CheckArgs, Box<dyn Checker>),
    Grade(GradeArgs, Box<dyn Checker>),
    Convert(InputArgs, &'static Converter),
    Heuristic(HeuristicArgs, NewHeuristicTest),
}

impl GameCommand {
    pub fn run(&self, common: &CommonArgs, output: &Output) -> CommandResult {
        let batch = Batch { common, output, is_labelled: false };
        match self {
            Self::New(args) => new::run(args, &batch),
            Self::Show(input) => batch.for_each(input, 1, |board| {
                let notice = (common.descriptor.notice)(board);
                Ok(notice.into_iter().fold(common.write(&*board.current), BoardReport::with_notice))
            }),
            Self::Solve(args, solver) => solve::run(args, &**solver, &batch),
            Self::Check(args, checker) => check::run(args, &**checker, &batch),
            Self::Grade(args, checker) => grade::run(args, &**checker, common, output),
            Self::Convert(input, converter) => batch.for_each(input, 1, converter.convert),
            Self::Heuristic(args, test) => heuristic::run(args, *test, common, output),
        }
    }
}
