//! Grading all of a class's submissions.

use std::fs;
use std::path::{Component, Path, PathBuf};

use ninefold_core::Refusal;
use ninefold_marking::{GradedProgram, HandIn, HandIns, Marks, Skipped};
use serde_json::{Value, json};

use super::judge::Judge;
use crate::execution::map_in_order;
use crate::input::exports::ClassFiles;
use crate::output::{BoardReport, CommandResult, Exit, Output, printable, table};

const PLACEHOLDER: &str = "{submission}";

const COLUMNS: [&str; 9] =
    ["submitter", "score", "correct", "wrong", "timeout", "crashed", "expanded", "ours", "message"];

/// One submitter's result on each board.
struct GradedSubmission<'a> {
    submission: &'a HandIn,
    reports: Vec<BoardReport>,
}

pub fn run(judge: &Judge, export: &Path, threads: usize, output: &Output) -> CommandResult {
    if !judge.args.program.iter().any(|argument| argument.contains(PLACEHOLDER)) {
        let advice = format!("With --class, the program's arguments must have {PLACEHOLDER}.");
        return Err(Refusal::new(advice).into());
    }
    let delivery = judge.args.gradebook.delivery(judge.common.json)?;
    let named = |why| Refusal::new(format!("{}: {why}", export.display()));
    let (files, mut class) = (ClassFiles::open(export).map_err(named)?, delivery.class());
    let HandIns { all: submissions, skipped, .. } = HandIns::of(files.paths(), &class);
    if submissions.is_empty() {
        return Err(named(Refusal::new("There is no submission in it.")).into());
    }
    Skipped::notes(&skipped).iter().for_each(|note| output.notice(&printable(note)));
    let names = Vec::from_iter(submissions.iter().map(|it| (it.source.as_str(), &it.sender)));
    let decisions = delivery.decisions(&mut class, &names)?;

    let mut all = Vec::new();
    let work = |submission| grade(judge, submission, &files);
    map_in_order(threads, submissions.iter(), work, |graded| {
        let graded = graded?;
        output.raise(if graded.share() < 1.0 { Exit::Fault } else { Exit::Answered });
        all.push(graded);
        let (done, count) = (all.len(), submissions.len());
        output.progress(done as f64 / count as f64, || format!("Submission {done} of {count}"));
        Ok(())
    })?;
    let programs = Vec::from_iter(all.iter().zip(decisions).map(|(it, decision)| GradedProgram {
        sender: &it.submission.sender,
        source: &it.submission.source,
        share: it.share(),
        held: it.submission.latest_files().err().map(|why| why.to_string()),
        feedback: it.message(),
        decision,
    }));
    let mut marks = Marks::of_programs(class, &programs);
    delivery.deliver(&mut marks, output)?;
    if judge.args.gradebook.takes_stdout() {
        Ok(())
    } else if judge.common.json {
        let mut rows = all.iter().zip(&marks.rows);
        rows.try_for_each(|(it, row)| output.print(&it.to_json(row.held.as_deref()).to_string()))
    } else {
        let (heading, rows) = (COLUMNS.map(String::from), all.iter().map(|it| it.cells()));
        output.print(&table([heading.into()].into_iter().chain(rows), None))
    }
}

fn grade<'a>(
    judge: &Judge,
    submission: &'a HandIn,
    files: &ClassFiles,
) -> Result<GradedSubmission<'a>, Refusal> {
    let (program, folder) = (&judge.args.program, tempfile::tempdir()?);
    let arguments = arguments(program, submission, files, folder.path());
    let report = |board| match arguments.as_ref().map(|it| judge.run(board, it)) {
        Err(why) => judge.unstarted(board, why),
        // Then it is the submission that can't be started, and not the instructor's command.
        Ok(Err(why)) if program[0].contains(PLACEHOLDER) => judge.unstarted(board, &why),
        Ok(report) => report,
    };
    let reports = judge.boards.iter().map(report).collect::<Result<_, _>>()?;
    Ok(GradedSubmission { submission, reports })
}

/// Copies `submission` into `folder`, and gives `program` with the path of that copy in it.
fn arguments(
    program: &[String],
    submission: &HandIn,
    files: &ClassFiles,
    folder: &Path,
) -> Result<Vec<String>, Refusal> {
    let mut paths = Vec::new();
    for file in submission.latest_files()? {
        let (name, content) = (&file.name, files.read(file.at));
        // A name in a zip must not lead out of the folder.
        let parts = Path::new(name).components().filter(|it| matches!(it, Component::Normal(_)));
        let path = folder.join(parts.collect::<PathBuf>());
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, content.as_ref().map_err(|why| Refusal::new(format!("{name}: {why}")))?)?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        paths.push(path);
    }
    let wants_folder = program.iter().any(|it| it.contains(&format!("{PLACEHOLDER}/")));
    let path = match &paths[..] {
        [only] if !submission.is_folder && !wants_folder => only,
        _ => folder,
    };
    Ok(program.iter().map(|it| it.replace(PLACEHOLDER, &path.to_string_lossy())).collect())
}

impl GradedSubmission<'_> {
    fn count(&self, word: &str) -> usize {
        self.reports.iter().filter(|it| it.fields["outcome"] == word).count()
    }

    fn share(&self) -> f64 {
        self.count("correct") as f64 / self.reports.len() as f64
    }

    /// What went wrong first, if anything did.
    fn message(&self) -> String {
        let faults = self.reports.iter().zip(1..).filter(|(it, _)| it.exit == Exit::Fault);
        let first = |(it, number): (&BoardReport, usize)| {
            format!("Board {number}: {}", it.text.lines().next().unwrap_or_default())
        };
        faults.map(first).next().unwrap_or_default()
    }

    fn to_json(&self, held: Option<&str>) -> Value {
        json!({
            "submitter": self.submission.sender.label,
            "source": self.submission.source,
            "score": self.share(),
            "correct": self.count("correct"),
            "boards": self.reports.len(),
            "message": self.message(),
            "held": held,
            "results": Vec::from_iter(self.reports.iter().map(|it| &it.fields)),
        })
    }

    fn cells(&self) -> Vec<String> {
        let counts = COLUMNS[2..6].iter().map(|word| self.count(word).to_string());
        // Only boards for which both counts are known can be compared.
        let compared = || {
            self.reports
                .iter()
                .filter(|it| it.fields.get("our_expanded").is_some_and(Value::is_u64))
        };
        let nodes = ["expanded", "our_expanded"].map(|name| {
            let sum =
                compared().filter_map(|it| it.fields[name].as_u64()).reduce(u64::saturating_add);
            sum.map(|sum| sum.to_string()).unwrap_or_default()
        });
        let (name, score) =
            (printable(&self.submission.sender.label), format!("{:.0}%", self.share() * 100.0));
        [name, score]
            .into_iter()
            .chain(counts)
            .chain(nodes)
            .chain([printable(&self.message())])
            .collect()
    }
}
