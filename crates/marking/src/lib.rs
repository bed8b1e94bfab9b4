//! From a course platform's export to marks in its gradebook, for the page and the command alike.
//!
//! 1. [`Gradebook`] gives the [`ClassList`].
//! 2. [`Export`] reads files into submissions, and [`HandIns`] divides a zip of [`programs`]. Each
//!    [`Sender`] has what the export says about who they are, looked up in that list.
//! 3. The solver answers [`Export::question`], which replays the records.
//! 4. [`Marks`] gives each submission a [`Row`] and each student a mark. What isn't certain is
//!    held, until the instructor makes a [`Decision`].
//! 5. [`Target`] writes those marks into the platform's own file.
//!
//! This crate is released with the page and the command. It is no API.

mod class_list;
mod csv_line;
mod export;
mod feedback;
mod gradebook;
mod hand_ins;
mod identify;
mod marks;
mod names;
pub mod programs;
mod records;
mod sender;
mod spreadsheet;
pub mod zip;

pub use class_list::{ClassList, Student};
pub use csv_line::csv_line;
pub use export::{Export, MAX_MEGABYTES, Skipped, Submission, Submissions, check_size};
pub use feedback::feedback_files;
pub use gradebook::{Change, Gradebook, GradebookColumn, Target, parse_full_marks, parse_mark};
pub use hand_ins::{HandIn, HandIns, OwnFile};
pub use marks::{Decision, GradedProgram, Marks, Row, StudentMark, percent};
pub use records::{
    Attempt, COLUMNS, RecordMarks, Replayed, Standing, SubmissionResult, replay_link,
};
pub use sender::Sender;
