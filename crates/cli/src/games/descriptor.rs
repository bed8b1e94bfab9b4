//! What a game supplies. It gets `new`, `show`, `grade`, batches, `--json` and `--time` in return.

use std::convert::identity;

use clap::{Arg, ArgMatches, Args, Command};
use ninefold_core::play::{Play, typed};
use ninefold_core::{Game, ImportedBoard, Params, Position, Refusal};
use ninefold_exercise::check::HeuristicTest;

use crate::execution::JobRunner;
use crate::output::BoardReport;

pub struct GameDescriptor {
    pub game: &'static Game,
    /// One line for `--help`.
    pub about: &'static str,
    /// For each of the game's options: its name, its value's name, and its help.
    pub options: &'static [(&'static str, &'static str, &'static str)],
    /// Command lines for `--help`, from the subcommand on. A test runs those that need no file.
    pub examples: &'static [&'static str],
    pub solver: FlagParser<dyn Solver>,
    pub checker: FlagParser<dyn Checker>,
    /// Whether `check` insists on an answer, or can judge the progress in the board's own text.
    pub needs_answer: bool,
    /// What `show` says about a board, beyond how it was read.
    pub notice: fn(&InputBoard) -> Option<String>,
    /// Adapts each flag of `grade`, where one of the checker's must differ from that of `check`.
    pub grade_flag: fn(Arg) -> Arg,
    /// A board's cells, row by row, for a program's `{cells}`.
    pub cells: fn(&dyn Position) -> Vec<String>,
    /// The exit statuses beside 0 with which a student's program may end well.
    pub good_statuses: &'static [i32],
    /// How many nodes a textbook search expands, to set beside a student's count.
    pub count_expanded: Option<fn(&InputBoard) -> Option<u64>>,
    pub converter: Option<Converter>,
    /// Sets up the subcommand `heuristic`, if the game has one.
    pub heuristic: Option<NewHeuristicTest>,
}

impl GameDescriptor {
    /// The descriptor of a game that solves with the flags `S` and checks with the flags `C`. It has
    /// no help yet, and nothing that is optional.
    pub const fn new<S: Solver + Args, C: Checker + Args>(game: &'static Game) -> Self {
        Self {
            game,
            about: "",
            options: &[],
            examples: &[],
            solver: FlagParser {
                add_to: S::augment_args,
                parse: |matches| Ok(Box::new(S::from_arg_matches(matches)?)),
            },
            checker: FlagParser {
                add_to: C::augment_args,
                parse: |matches| Ok(Box::new(C::from_arg_matches(matches)?)),
            },
            needs_answer: true,
            notice: |_| None,
            grade_flag: identity,
            cells: |board| board.to_string().split([' ', '/']).map(String::from).collect(),
            good_statuses: &[],
            count_expanded: None,
            converter: None,
            heuristic: None,
        }
    }
}

/// What clap derives for a struct of flags, with that struct behind the trait `T`.
pub struct FlagParser<T: ?Sized> {
    pub add_to: fn(Command) -> Command,
    pub parse: fn(&ArgMatches) -> Result<Box<T>, clap::Error>,
}

/// A game's own flags for `solve`. A refusal means a board that can't be used: exit status 2.
pub trait Solver: Sync + 'static {
    fn solve(&self, board: &InputBoard, runner: &mut JobRunner) -> Result<BoardReport, Refusal>;
}

/// A game's own flags for `check` and `grade`.
pub trait Checker: Sync + 'static {
    /// `answer` is there if the game [needs one](GameDescriptor::needs_answer). One that is wrong or
    /// unreadable is no refusal, but a [`BoardReport::fault`].
    fn check(
        &self,
        board: &InputBoard,
        answer: Option<&str>,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal>;

    /// Checks a program's answer. The verdict mustn't depend on the machine, or on other answers.
    fn grade(
        &self,
        board: &InputBoard,
        answer: &str,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        self.check(board, Some(answer), runner)
    }

    /// These flags as the parameters of a Python exercise.
    fn exercise_params(&self) -> Result<Params, Refusal> {
        Ok(Params::new())
    }
}

/// A subcommand of one game that writes each board as something else.
pub struct Converter {
    pub name: &'static str,
    pub about: &'static str,
    pub convert: fn(&InputBoard) -> Result<BoardReport, Refusal>,
}

/// Takes the game's options and a format. Gives the test, and its positions as a program gets them.
pub type NewHeuristicTest = fn(&Params, Option<&str>) -> Result<(HeuristicTest, String), Refusal>;

pub struct InputBoard {
    /// The puzzle.
    start: Box<dyn Position>,
    /// The puzzle with the progress that its text held, such as lights.
    pub current: Box<dyn Position>,
}

impl InputBoard {
    pub fn new(imported: ImportedBoard) -> Result<Self, Refusal> {
        Ok(Self { current: imported.current()?, start: imported.start })
    }

    /// The puzzle, as its game's own type.
    pub fn start<P: Play>(&self) -> Result<&P, Refusal> {
        typed(&*self.start)
    }

    /// The puzzle with its progress, as its game's own type.
    pub fn current<P: Play>(&self) -> Result<&P, Refusal> {
        typed(&*self.current)
    }
}
