//! Where a class's marks go, for `verify` and `--class`: the gradebook's own file, and feedback.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use ninefold_core::{Refusal, refuse};
use ninefold_marking::{
    ClassList, Decision, Gradebook, GradebookColumn, Marks, Sender, Target, feedback_files,
    parse_full_marks,
};
use tempfile::NamedTempFile;

use crate::input::read_bytes;
use crate::output::{CommandResult, Exit, Output, printable};

#[derive(Args)]
pub struct GradebookArgs {
    /// Print this CSV export of a gradebook, with the marks filled in. It is the class list too
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column, by the start of its heading
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Full marks, in place of the gradebook's own points possible
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = points)]
    points: Option<f64>,
    /// Write the filled gradebook to this file, and print the table
    #[arg(long, value_name = "FILE", requires = "gradebook")]
    out: Option<PathBuf>,
    /// Write a mark that is lower than its cell's, and zeros for a whole class
    #[arg(long, requires = "gradebook")]
    pub force: bool,
    /// The submission with this source is that student's. May be repeated
    #[arg(long = "match", value_name = "SOURCE=ID", value_parser = source_and_id)]
    matches: Vec<(String, String)>,
    /// Write a file for each student into this folder, to hand back
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
}

fn points(text: &str) -> Result<f64, &'static str> {
    parse_full_marks(text).ok_or("it must be a number above 0")
}

fn source_and_id(text: &str) -> Result<(String, String), &'static str> {
    let (source, id) = text.rsplit_once('=').ok_or("it must be a row's source, =, and an id")?;
    Ok((source.into(), id.into()))
}

/// Those flags, with the gradebook read.
pub struct Delivery<'a> {
    args: &'a GradebookArgs,
    book: Option<(Gradebook, GradebookColumn, f64)>,
}

impl GradebookArgs {
    /// Whether any of these flags was given.
    pub fn is_given(&self) -> bool {
        self.paths().next().is_some() || !self.matches.is_empty()
    }

    /// The files and folders that have, or will have, students' marks.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        [&self.gradebook, &self.out, &self.feedback].into_iter().flatten().cloned()
    }

    /// Whether the gradebook is printed, in place of the table.
    pub fn takes_stdout(&self) -> bool {
        self.gradebook.is_some() && self.out.is_none()
    }

    pub fn delivery(&self, is_json: bool) -> Result<Delivery<'_>, Refusal> {
        if is_json && self.takes_stdout() {
            refuse!("--json and --gradebook would both be printed. Give --out for the gradebook.");
        }
        let book = self.gradebook.as_ref().map(|path| self.read(&read_bytes(path)?));
        let book =
            book.transpose().map_err(|fault| Refusal::new(format!("--gradebook: {fault}")))?;
        Ok(Delivery { args: self, book })
    }

    fn read(&self, bytes: &[u8]) -> Result<(Gradebook, GradebookColumn, f64), Refusal> {
        let gradebook = Gradebook::read(bytes)?;
        let column = match (&self.column, gradebook.only_column()) {
            (Some(start), _) => gradebook.column(start)?,
            (None, Some(only)) => only,
            (None, None) => refuse!("Give --column. {}", gradebook.choices()),
        };
        let Some(points) = self.points.or(column.points) else {
            refuse!("The file doesn't say what full marks are. Give --points.");
        };
        Ok((gradebook, column, points))
    }
}

impl Delivery<'_> {
    /// The gradebook's students, or none.
    pub fn class(&self) -> ClassList {
        self.book.as_ref().map(|(gradebook, ..)| gradebook.class().clone()).unwrap_or_default()
    }

    /// What `--match` says about each of the `submissions`, given by its source and its sender.
    pub fn decisions(
        &self,
        class: &mut ClassList,
        submissions: &[(&str, &Sender)],
    ) -> Result<Vec<Option<Decision>>, Refusal> {
        let mut decisions = vec![None; submissions.len()];
        for (name, id) in &self.args.matches {
            let find = |is_it: &dyn Fn(&(&str, &Sender)) -> bool| {
                Vec::from_iter((0..submissions.len()).filter(|&at| is_it(&submissions[at])))
            };
            let tries = [
                find(&|(source, _)| source == name),
                find(&|(source, sender)| {
                    sender.label == *name || source.ends_with(&format!("/{name}"))
                }),
            ];
            let at = match tries.iter().find(|found| !found.is_empty()).map(Vec::as_slice) {
                Some(&[only]) => only,
                Some(_) => {
                    refuse!("--match: More than one submission is “{name}”. Give its whole source.")
                }
                None => refuse!("--match: No submission has the source “{name}”."),
            };
            let Some(student) = class.find(id) else {
                refuse!("--match: “{id}” isn't the id of exactly one student in the gradebook.");
            };
            if decisions[at]
                .replace(Decision::Student(student))
                .is_some_and(|it| it != Decision::Student(student))
            {
                refuse!("--match: “{name}” is given to two students.");
            }
        }
        Ok(decisions)
    }

    /// Holds the marks that would lower a cell, names all that is held, and writes the files.
    pub fn deliver(&self, marks: &mut Marks, output: &Output) -> CommandResult {
        let target = self.book.as_ref().map(|(gradebook, column, points)| Target {
            gradebook,
            column,
            points: *points,
        });
        if let Some(target) = target.as_ref().filter(|_| !self.args.force) {
            target.hold_losses(marks);
        }
        for (row, reason) in marks.held() {
            output.raise(Exit::Fault);
            output.notice(&printable(&format!("Held: {}: {reason}", row.title())));
        }
        if let Some(folder) = &self.args.feedback {
            let write = |(name, text): (String, String)| fs::write(folder.join(name), text);
            let written = fs::create_dir_all(folder)
                .and_then(|()| feedback_files(marks).into_iter().try_for_each(write));
            written.map_err(|fault| unwritten("--feedback", folder, &fault))?;
        }
        let Some(target) = target else { return Ok(()) };
        for student in marks.absent() {
            output.notice(&format!("Handed in nothing: {}", printable(&student.label)));
        }
        match &self.args.out {
            Some(path) => Ok(replace(path, &target.filled(marks))
                .map_err(|fault| unwritten("--out", path, &fault))?),
            None => output.write(&target.filled(marks)),
        }
    }
}

/// Writes the whole file or none of it, since it may be the gradebook that was read.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(std::path::absolute(path)?.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    Ok(file.persist(path).map(drop)?)
}

fn unwritten(flag: &str, path: &Path, fault: &io::Error) -> Refusal {
    Refusal::new(format!("{flag}: {} can't be written: {fault}.", path.display()))
}
