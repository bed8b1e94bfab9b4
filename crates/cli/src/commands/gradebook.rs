//! Marks in a gradebook's own file, for `verify` and `grade`.

use std::path::PathBuf;

use clap::Args;
use ninefold_core::{Refusal, refuse};
use ninefold_marking::{Gradebook, GradebookColumn, Marks, parse_full_marks};

use crate::input::read_bytes;
use crate::output::{CommandResult, Exit, Output, printable};

#[derive(Args)]
pub struct GradebookArgs {
    /// Print this CSV export of a gradebook, with the marks filled in
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column, by the start of its heading
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Full marks, in place of the gradebook's own points possible
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = points)]
    points: Option<f64>,
}

fn points(text: &str) -> Result<f64, &'static str> {
    parse_full_marks(text).ok_or("it must be a number above 0")
}

pub struct GradebookTarget {
    pub gradebook: Gradebook,
    column: GradebookColumn,
    points: f64,
}

impl GradebookArgs {
    pub fn target(&self) -> Result<Option<GradebookTarget>, Refusal> {
        let target = self.gradebook.as_ref().map(|path| self.read(&read_bytes(path)?));
        target.transpose().map_err(|fault| Refusal::new(format!("--gradebook: {fault}")))
    }

    fn read(&self, bytes: &[u8]) -> Result<GradebookTarget, Refusal> {
        let gradebook = Gradebook::read(bytes)?;
        let column = match (&self.column, gradebook.only_column()) {
            (Some(start), _) => gradebook.column(start)?,
            (None, Some(only)) => only,
            (None, None) => gradebook
                .column("")
                .map_err(|fault| Refusal::new(format!("Give --column. {fault}")))?,
        };
        let Some(points) = self.points.or(column.points) else {
            refuse!("The file doesn't say what full marks are. Give --points.");
        };
        Ok(GradebookTarget { gradebook, column, points })
    }
}

impl GradebookTarget {
    /// Prints the filled file, and names those who have no mark in it.
    pub fn print(&self, marks: &Marks, output: &Output) -> CommandResult {
        for student in marks.unmatched() {
            output.raise(Exit::Fault);
            output.notice(&format!("Not matched to one student: {}", printable(student.name())));
        }
        for student in marks.absent() {
            output.notice(&format!("Handed in nothing: {}", printable(student.name())));
        }
        output.write(&self.gradebook.filled(&self.column, self.points, marks))
    }
}
