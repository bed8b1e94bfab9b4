//! What a course platform's gradebook is told, and when.
//!
//! [`Scorm`] and [`Splice`] are plain rules, each over a small trait for the other side. Both keep
//! the student's work in a [`Ledger`]. They have no clock or timer: the time arrives with each
//! call, in milliseconds.

mod book;
#[cfg(test)]
pub(crate) mod fake;
mod ledger;
mod scorm;
mod splice;
mod state;

pub use book::{Delivery, Gradebook, Greeting, Report, Standing};
pub use ledger::Ledger;
pub use scorm::{Scorm, ScormApi};
pub use splice::{Splice, SpliceHost};
pub use state::State;
