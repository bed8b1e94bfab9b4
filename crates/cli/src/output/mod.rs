//! All that the command prints.

pub mod autograder;
mod board_report;
mod exit;
mod progress;
mod streams;
mod text;

pub use board_report::BoardReport;
pub use exit::{CommandError, CommandResult, Exit};
pub use streams::Output;
pub use text::{located, printable, quoted, table};
