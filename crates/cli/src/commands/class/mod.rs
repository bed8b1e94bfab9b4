//! `--class`: grading each student's program, for `grade` and `heuristic`.

mod file_kinds;
mod program_finder;

use std::fs;
use std::path::{Component, Path, PathBuf};

use clap::Args;
use ninefold_core::{Refusal, refuse};
use ninefold_marking::{Marks, SubmittedFiles};
use serde_json::{Value, json};

use super::gradebook::GradebookArgs;
use crate::execution::interrupt::unless_interrupted;
use crate::execution::map_in_order;
use crate::execution::program::{Failure, Outcome, SUBMISSION, Scratch, Submission};
use crate::input::exports;
use crate::output::autograder::TestResult;
use crate::output::{CommandResult, Exit, Output, printable, table};
use program_finder::ProgramFinder;

#[derive(Args)]
pub struct ClassArgs {
    /// Grade each submitter in this zip or folder, whose file or folder replaces {submission}
    #[arg(long, value_name = "EXPORT")]
    class: Option<PathBuf>,
    #[command(flatten)]
    gradebook: GradebookArgs,
}

/// Tests one student's program.
pub trait Assessor: Sync {
    /// The headings of [`Assessment::cells`].
    const COLUMNS: &'static [&'static str];

    /// The instructor's command.
    fn words(&self) -> &[String];

    /// Takes the student's files, or why they can't be run. It is refused if the command is wrong.
    fn assess(&self, submission: Result<&Submission, &Failure>) -> Result<Assessment, Refusal>;
}

/// What one program came to.
pub struct Assessment {
    /// They weigh the same.
    pub tests: Vec<TestResult>,
    /// What went wrong first, if anything did.
    pub failure: Option<Failure>,
    /// An object, for `--json`.
    pub fields: Value,
    /// For the table.
    pub cells: Vec<String>,
}

impl ClassArgs {
    pub fn is_given(&self) -> bool {
        self.class.is_some()
    }

    /// Refuses flags that don't go together with each other, or with the command `words`.
    pub fn check(&self, words: &[String]) -> Result<(), Refusal> {
        if !self.is_given() && self.gradebook.gradebook.is_some() {
            refuse!("--gradebook needs --class.");
        }
        if self.is_given() && !words.iter().any(|word| word.contains(SUBMISSION)) {
            refuse!("With --class, the program's arguments must have {SUBMISSION}.");
        }
        Ok(())
    }

    /// What no student's program may read, if there is a class.
    pub fn private_files(&self) -> Option<Vec<PathBuf>> {
        Some([self.class.clone()?].into_iter().chain(self.gradebook.gradebook.clone()).collect())
    }

    pub fn grade<A: Assessor>(
        &self,
        assessor: &A,
        threads: usize,
        json: bool,
        output: &Output,
    ) -> CommandResult {
        let target = self.gradebook.target()?;
        let submissions = SubmittedFiles::all(exports::files(self.class.as_ref().unwrap())?);
        let finder = ProgramFinder::new(assessor.words());
        let one = |it: &SubmittedFiles| -> Result<Assessment, Refusal> {
            let scratch = Scratch::new()?;
            for (name, content) in &it.files {
                let parts =
                    Path::new(name).components().filter(|it| matches!(it, Component::Normal(_)));
                let path = scratch.path().join(parts.collect::<PathBuf>());
                fs::create_dir_all(path.parent().unwrap())?;
                fs::write(&path, content.clone()?)?;
                #[cfg(unix)]
                fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
            let found = finder.find(scratch.path(), it.is_folder)?;
            assessor.assess(found.map_err(|it| Failure::new(Outcome::Crashed, it.message)).as_ref())
        };
        let (mut rows, mut shares) = (Vec::new(), Vec::new());
        map_in_order(
            threads,
            submissions.iter(),
            |it| (it, unless_interrupted(|| one(it))),
            |(who, it)| {
                let Some(mut it) = it.transpose()? else { return Ok(()) };
                let share =
                    it.tests.iter().map(|it| it.credit).sum::<f64>() / it.tests.len() as f64;
                output.raise(if share < 1.0 { Exit::Fault } else { Exit::Answered });
                shares.push((&who.sender, share));
                it.fields["score"] = json!(share);
                it.fields["submitter"] = json!(who.sender.label);
                rows.push(
                    [
                        vec![who.sender.label.clone()],
                        it.cells,
                        Vec::from_iter(it.failure.map(|it| printable(&it.message))),
                    ]
                    .concat(),
                );
                if json { output.print(&it.fields.to_string()) } else { Ok(()) }
            },
        )?;
        match target {
            Some(target) => target
                .print(&Marks::of_shares(shares.into_iter(), target.gradebook.students()), output),
            None if json => Ok(()),
            None => output.print(&table(
                [A::COLUMNS.iter().map(|it| it.to_string()).collect()].into_iter().chain(rows),
                None,
            )),
        }
    }
}
