//! `--class`: grading each student's program, for `grade` and `heuristic`.

mod disk_folder;
mod program_finder;
mod row;

use std::fs;
use std::path::PathBuf;

use clap::Args;
use ninefold_core::{Refusal, refuse};
use ninefold_exercise::{Task, limits};
use ninefold_marking::programs::{NoProgram, python_file, unpack};
use ninefold_marking::{GradedProgram, HandIn, HandIns, Marks, Skipped};

use super::gradebook::GradebookArgs;
use crate::execution::interrupt::{self, unless_interrupted};
use crate::execution::map_in_order;
use crate::execution::program::{Failure, Outcome, SUBMISSION, Scratch, Submission};
use crate::input::exports::ClassFiles;
use crate::output::{CommandError, CommandResult, Exit, Output, printable, table};
use disk_folder::DiskFolder;
use program_finder::ProgramFinder;
pub use row::Assessment;
use row::StudentRow;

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

    /// The task, if a Python function is called in place of a program.
    fn task(&self) -> Option<Task>;

    /// Takes the student's files, or why they can't be run. It is refused if the command is wrong.
    fn assess(&self, submission: Result<&Submission, &Failure>) -> Result<Assessment, Refusal>;
}

impl ClassArgs {
    pub fn is_given(&self) -> bool {
        self.class.is_some()
    }

    /// Refuses flags that don't go together with each other, or with the command `words`.
    pub fn check(&self, words: &[String]) -> Result<(), Refusal> {
        if !self.is_given() && self.gradebook.is_given() {
            refuse!("--gradebook, --match and --feedback need --class.");
        }
        if self.is_given() && !words.iter().any(|word| word.contains(SUBMISSION)) {
            refuse!("With --class, the program's arguments must have {SUBMISSION}.");
        }
        Ok(())
    }

    /// What no student's program may read, if there is a class.
    pub fn private_files(&self) -> Option<Vec<PathBuf>> {
        Some([self.class.clone()?].into_iter().chain(self.gradebook.paths()).collect())
    }

    /// Grades each student, and delivers the marks.
    pub fn grade<A: Assessor>(
        &self,
        assessor: &A,
        threads: usize,
        json: bool,
        output: &Output,
    ) -> CommandResult {
        let delivery = self.gradebook.delivery(json)?;
        let path = self.class.clone().unwrap_or_default();
        let named = |why| Refusal::new(format!("{}: {why}", path.display()));
        let (export, mut class) = (ClassFiles::open(&path).map_err(named)?, delivery.class());
        let HandIns { all: hand_ins, skipped, .. } = HandIns::of(export.paths(), &class);
        if hand_ins.is_empty() {
            return Err(named(Refusal::new("There is no submission in it.")).into());
        }
        Skipped::notes(&skipped).iter().for_each(|note| output.notice(&printable(note)));
        let names = Vec::from_iter(hand_ins.iter().map(|it| (it.source.as_str(), &it.sender)));
        let decisions = delivery.decisions(&mut class, &names)?;

        let rows = grade_all(assessor, &hand_ins, &export, threads, output)?;
        let alike = failing_alike(&rows);
        let is_forced = alike.is_some() && self.gradebook.force;
        let held = |row: &Option<StudentRow>| {
            match row {
                None => Some("Grading was interrupted before it."),
                Some(row) if row.outcome() == Outcome::Ungraded => Some(row.message()),
                Some(_) if is_forced => None,
                Some(_) if alike.is_some() => {
                    Some("The whole class got nothing, so the command may be wrong.")
                }
                Some(row) => row.is_doubtful.then(|| row.message()),
            }
            .map(String::from)
        };
        let programs =
            hand_ins.iter().zip(&rows).zip(decisions).map(|((hand_in, row), decision)| {
                GradedProgram {
                    sender: &hand_in.sender,
                    source: &hand_in.source,
                    share: row.as_ref().map_or(0.0, StudentRow::share),
                    held: held(row),
                    feedback: row.as_ref().map(StudentRow::feedback).unwrap_or_default(),
                    decision,
                }
            });
        let mut marks = Marks::of_programs(class, &Vec::from_iter(programs));
        match alike.filter(|_| !is_forced) {
            None => delivery.deliver(&mut marks, output)?,
            Some(example) => output.error(
                &format!(
                    "The whole class got nothing, so the command is probably wrong, and no marks were written. \
                     If it is right, --force writes the zeros into the gradebook. For example: {}",
                    printable(example.message())
                ),
                Exit::Fault,
            ),
        }
        if self.gradebook.takes_stdout() {
            return Ok(());
        }
        let all = hand_ins.iter().zip(&rows).zip(&marks.rows);
        let mut graded = all.filter_map(|((hand_in, row), mark)| {
            Some((hand_in, row.as_ref()?, mark.held.as_deref()))
        });
        if json {
            return graded.try_for_each(|(hand_in, row, held)| {
                output.print(&row.to_json(hand_in, held).to_string())
            });
        }
        let heading = [&["submitter", "score"], A::COLUMNS, &["message"]]
            .concat()
            .into_iter()
            .map(String::from);
        let cells = graded.map(|(hand_in, row, held)| row.cells(hand_in, held, A::COLUMNS.len()));
        output.print(&table([heading.collect()].into_iter().chain(cells), None))
    }
}

/// A row for each of `hand_ins`, but for those that Ctrl+C came before.
fn grade_all(
    assessor: &impl Assessor,
    hand_ins: &[HandIn],
    export: &ClassFiles,
    threads: usize,
    output: &Output,
) -> Result<Vec<Option<StudentRow>>, CommandError> {
    let (finder, count, mut rows) =
        (ProgramFinder::new(assessor.words()), hand_ins.len(), Vec::new());
    let work = |hand_in| unless_interrupted(|| grade_one(assessor, &finder, hand_in, export));
    map_in_order(threads, output, hand_ins.iter(), work, |row| {
        output.raise(match rows.push_mut(row.transpose()?).as_ref().map(StudentRow::outcome) {
            Some(Outcome::Correct) | None => Exit::Answered,
            Some(Outcome::Ungraded) => Exit::Unreadable,
            Some(_) => Exit::Fault,
        });
        let done = rows.len();
        output.progress(done as f64 / count as f64, || format!("Submission {done} of {count}"));
        Ok(())
    })?;
    if interrupt::has_come() {
        output.notice(&format!(
            "Interrupted after {} of {count} submissions.",
            rows.iter().flatten().count()
        ));
    }
    Ok(rows)
}

/// The student's files are on the disk only while this runs.
fn grade_one(
    assessor: &impl Assessor,
    finder: &ProgramFinder,
    hand_in: &HandIn,
    export: &ClassFiles,
) -> Result<StudentRow, Refusal> {
    let read = |at| export.read(at);
    let mut lacks_import = false;
    let mut prepare = || -> Result<_, Refusal> {
        let scratch = Scratch::new()?;
        let folder = scratch.private_path()?;
        let found = match assessor.task() {
            // Where the instructor names no file, it is the one that the page would run.
            Some(task) if assessor.words().ends_with(&[SUBMISSION.into()]) => {
                match python_file(hand_in, read, task.function(), limits::CODE) {
                    Ok(file) => {
                        lacks_import = file.needs.is_some();
                        fs::write(folder.join("solver.py"), &*file.code)?;
                        Ok(Submission { folder: folder.into(), entry: "solver.py".into() })
                    }
                    Err(why) => Err(why),
                }
            }
            _ => finder.find(folder, unpack(hand_in, read, &mut DiskFolder(folder))?)?,
        };
        Ok((found, scratch))
    };
    let (assessment, is_doubtful) = match prepare() {
        Ok((Ok(submission), _scratch)) => (assessor.assess(Ok(&submission))?, false),
        Ok((Err(NoProgram { message, is_doubtful }), _)) => (
            assessor.assess(Err(&Failure::new(Outcome::Crashed, printable(&message))))?,
            is_doubtful,
        ),
        Err(why) => (assessor.assess(Err(&Failure::ungraded(printable(&why.to_string()))))?, false),
    };
    let is_doubtful = is_doubtful || lacks_import && assessment.failure.is_some();
    Ok(StudentRow { assessment, is_doubtful })
}

/// One of the rows, if nobody earned anything and two students failed in the same way.
fn failing_alike(rows: &[Option<StudentRow>]) -> Option<&StudentRow> {
    let graded = || rows.iter().flatten().filter(|it| it.outcome() != Outcome::Ungraded);
    if rows.iter().flatten().any(|it| it.share() > 0.0) {
        return None;
    }
    let alike = |row: &StudentRow| graded().filter(|it| it.outcome() == row.outcome()).count();
    graded().rev().max_by_key(|row| alike(row)).filter(|row| alike(row) > 1)
}
