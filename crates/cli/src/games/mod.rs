//! What is particular to each game's commands.

mod lightup;
mod pieces;
mod puzzler;
mod sliding;
mod sorter;

use std::io;
use std::time::Duration;

use clap::{ArgMatches, Args, Command};
use ninefold_core::play::{Play, typed};
use ninefold_core::{Game, Reading, Refusal};

use crate::clock::Clock;
use crate::outcome::Outcome;
use crate::output::Output;
use crate::{args, batch};

/// Every game that the command has.
pub static ALL: &[Entry] = &[
    Entry::of::<sliding::Sliding>(),
    Entry::of::<puzzler::Puzzler>(),
    Entry::of::<lightup::LightUp>(),
    Entry::of::<pieces::Pieces>(),
    Entry::of::<sorter::Laundry>(),
    Entry::of::<sorter::Grades>(),
];

/// A game supplies this, and gets `new`, `show`, input, batches, `--json` and `--time`.
///
/// An `Err` from a method means input that can't be used, with exit status 2. A wrong or
/// unreadable answer is an [`Outcome::fault`].
pub trait Commands {
    const GAME: &'static Game;
    /// One line for `--help`.
    const ABOUT: &'static str;
    /// For each of the game's options: its name, its value's name, and its help.
    const OPTIONS: &'static [(&'static str, &'static str, &'static str)];
    /// Command lines for `--help`, from the subcommand on. A test runs those that need no file.
    const EXAMPLES: &'static [&'static str];
    /// Subcommands that only this game has.
    const EXTRAS: &'static [Extra<Self::Position>] = &[];
    /// One more, which reads no boards.
    const TOOL: Option<Tool> = None;
    /// The exit statuses beside 0 with which a student's program may end well.
    const GOOD_STATUSES: &'static [i32] = &[];
    /// How many nodes a textbook search expands, to set beside a student's count.
    const EXPANDED: Option<Counter<Self::Position>> = None;
    /// Whether `check` insists on an answer, or can judge the progress in the board's own text.
    const NEEDS_ANSWER: bool = true;

    /// The game's rules.
    type Position: Play;
    /// The game's own flags for `solve`, or `()`.
    type Solve: Args + Sync;
    /// The game's own flags for `check`, or `()`.
    type Check: Args + Sync;

    fn solve(
        flags: &Self::Solve,
        given: &Given<Self::Position>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal>;

    /// `answer` is there if [`NEEDS_ANSWER`](Self::NEEDS_ANSWER) is true.
    fn check(
        flags: &Self::Check,
        given: &Given<Self::Position>,
        answer: Option<&str>,
        clock: &mut Clock,
    ) -> Result<Outcome, Refusal>;

    /// How long `grade` may take to judge one answer.
    fn patience(_flags: &Self::Check) -> Duration {
        Duration::from_secs(10)
    }

    /// What `show` should say about a board, beyond how it was read.
    fn notices(_given: &Given<Self::Position>) -> Vec<String> {
        Vec::new()
    }
}

/// A board that was read, as its game's own type.
pub struct Given<P> {
    /// The puzzle.
    pub start: P,
    /// The puzzle with the progress that its text held, such as lights.
    pub current: P,
}

impl<P: Play> Given<P> {
    pub fn of(reading: &Reading) -> Result<Self, Refusal> {
        let start = typed::<P>(&*reading.start)?.clone();
        let current = reading.current()?;
        Ok(Self { start, current: typed::<P>(&*current)?.clone() })
    }
}

/// A subcommand that reads boards as the others do.
pub struct Extra<P> {
    pub name: &'static str,
    pub about: &'static str,
    pub run: fn(&Given<P>) -> Result<Outcome, Refusal>,
}

/// Counts the nodes of a search on a board, unless there are too many.
pub type Counter<P> = fn(&Given<P>) -> Option<u64>;

/// A subcommand with flags and output of its own.
pub struct Tool {
    pub command: fn() -> Command,
    pub run: fn(&ArgMatches, &mut Output) -> io::Result<()>,
}

/// A game's [`Commands`], as a value.
pub struct Entry {
    pub game: &'static Game,
    pub command: fn() -> Command,
    pub run: fn(&ArgMatches, &mut Output) -> io::Result<()>,
}

impl Entry {
    const fn of<G: Commands>() -> Self {
        Self { game: G::GAME, command: args::command::<G>, run: batch::run::<G> }
    }
}
