//! What a course platform's gradebook is told, and when.
//!
//! [`Scorm`] and [`Splice`] are plain rules, each over a small trait for the other side. Both keep
//! the student's work in a [`Ledger`]. They have no clock or timer: the time arrives with each
//! call, in milliseconds. A problem set's puzzles report to a [`Sheet`], which reports for all.

mod book;
mod bundle;
#[cfg(test)]
pub(crate) mod fake;
mod ledger;
mod scorm;
mod sheet;
mod splice;
mod state;

pub use book::{Delivery, Gradebook, Greeting, Report, Standing};
pub use ledger::Ledger;
pub use scorm::{Scorm, ScormApi};
pub use sheet::Sheet;
pub use splice::{Splice, SpliceHost};
pub use state::State;
