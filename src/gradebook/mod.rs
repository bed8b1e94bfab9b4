//! What a course platform's gradebook is told, and when.
//!
//! [`Scorm`] and [`Splice`] are plain rules, each over a small trait for the other side. They have
//! no clock or timer: the time arrives with each call, in milliseconds.

mod book;
#[cfg(test)]
pub(crate) mod fake;
mod scorm;
mod splice;

pub use book::{Gradebook, Greeting, Report};
pub use scorm::{Scorm, ScormApi};
pub use splice::{KeptState, Splice, SpliceHost};
