//! How a command ends.

use std::io;

use ninefold_core::Refusal;

/// The exit status. The highest wins.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Answered,
    Fault,
    /// The input can't be used, or the grader itself failed.
    Unreadable,
    Interrupted = 130,
}

/// Why a command stopped before its end.
pub enum CommandError {
    /// Its input can't be used.
    Refused(Refusal),
    /// Standard output can't be written.
    Write(io::Error),
}

pub type CommandResult = Result<(), CommandError>;

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
