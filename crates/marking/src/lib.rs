//! From a course platform's export to marks in its gradebook, for the page and the command alike.
//!
//! 1. [`Export`] reads files into submissions, each with who sent it and the records in it.
//! 2. The solver answers [`Export::question`], which replays the records.
//! 3. [`Marks`] gives each submission a row and each student a mark.
//! 4. [`Gradebook`] writes those marks into the platform's own file.
//!
//! This crate is released with the page and the command. It is no API.

mod copying;
mod csv_line;
mod export;
mod gradebook;
mod marks;
mod person;
mod roster;
mod spreadsheet;

pub use csv_line::csv_line;
pub use export::{Export, ExportFile, MAX_MEGABYTES, Submission, SubmittedFiles, check_size, zip};
pub use gradebook::{Gradebook, GradebookColumn, parse_full_marks};
pub use marks::{Attempt, COLUMNS, Marks, StudentResult, SubmissionResult};
pub use person::Person;
