//! Finding the program among what a student handed in, as a person would.

mod export;
pub mod file_kinds;
mod main_file;
mod python;
mod unpack;

use std::path::PathBuf;

pub use export::{Program, ProgramExport, Programs};
pub use main_file::main_file;
pub use python::{PythonFile, python_file};
pub use unpack::{Folder, unpack};

/// How many of a student's files a message names.
const MAX_NAMED: usize = 5;

/// Why there is no program to run.
#[derive(Clone, Debug, PartialEq)]
pub struct NoProgram {
    /// For the instructor and the student.
    pub message: String,
    /// Whether a person might yet find one.
    pub is_doubtful: bool,
}

impl NoProgram {
    /// For a hand-in without files. The program may have been typed into the platform's text box.
    pub fn no_file() -> Self {
        Self { message: "No file was handed in.".into(), is_doubtful: true }
    }

    /// Says `what` is wrong among `files`, and names the first few.
    pub fn among(what: &str, files: &[PathBuf], is_doubtful: bool) -> Self {
        let names = Vec::from_iter(files.iter().take(MAX_NAMED).map(|it| it.display().to_string()));
        let message = match files.len() {
            ..=MAX_NAMED => format!("{what} among {}.", names.join(", ")),
            count => format!("{what} among {} and {} more.", names.join(", "), count - MAX_NAMED),
        };
        Self { message, is_doubtful }
    }
}
