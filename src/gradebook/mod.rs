//! What a course platform's gradebook is told, and when.
//!
//! [`Scorm`] and [`Splice`] are plain rules, each over a small trait for the other side. Both keep
//! the student's work in a [`StudentWork`]. They have no clock or timer: the time arrives with each
//! call, in milliseconds. A problem set's puzzles report to a [`ScoreSheet`], which reports for all.
//! [`CodeWork`] decides whose code a Python exercise shows and reports.

mod code_work;
#[cfg(test)]
pub(crate) mod fake;
mod fit;
mod interface;
mod platform_state;
mod score_sheet;
mod scorm;
mod scorm_api;
mod set_save;
mod splice;
mod student_work;

pub use code_work::CodeWork;
#[cfg(test)]
pub(crate) use interface::Handshake;
pub use interface::{CoursePlatform, Delivery, GradebookStatus, LaunchMode, Report};
pub use platform_state::PlatformState;
pub use score_sheet::ScoreSheet;
#[cfg(test)]
pub(crate) use scorm::ROOM;
pub use scorm::Scorm;
pub use scorm_api::ScormApi;
pub use splice::{Splice, SpliceHost};
pub use student_work::StudentWork;
