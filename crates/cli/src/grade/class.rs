//! Grading all of a class's submissions.

use std::fs;
use std::path::{Component, Path, PathBuf};

use ninefold_core::{Refusal, refuse};
use ninefold_marking::{File, Handin, Marks, zip};
use serde_json::{Value, json};

use super::Graded;
use super::judge::Judge;
use crate::columns::in_columns;
use crate::exports;
use crate::games::Commands;
use crate::jobs::Jobs;
use crate::outcome::Outcome;
use crate::output::{Exit, Output, harmless};

const PLACEHOLDER: &str = "{submission}";

const COLUMNS: [&str; 9] =
    ["submitter", "score", "correct", "wrong", "timeout", "crashed", "expanded", "ours", "message"];

/// One submitter's outcome on each board.
struct Row<'a> {
    handin: &'a Handin,
    outcomes: Vec<Outcome>,
}

pub fn run<G: Commands>(
    judge: &Judge<G>,
    export: &Path,
    jobs: Jobs,
    json: bool,
    output: &mut Output,
) -> Graded {
    let program = &judge.grade.program;
    if !program.iter().any(|argument| argument.contains(PLACEHOLDER)) {
        refuse!("With --class, the program's arguments must have {PLACEHOLDER}.");
    }
    let target = judge.grade.filling.target()?;
    let named = |why| Refusal::new(format!("{}: {why}", export.display()));
    let handins = Handin::all(files(export).map_err(named)?);
    if handins.is_empty() {
        return Err(named(Refusal::new("There is no submission in it.")));
    }

    let work = |handin, _: &mut Output| {
        let folder = tempfile::tempdir()?;
        let arguments = arguments(program, handin, folder.path());
        let outcome = |board| match arguments.as_ref().map(|it| judge.run(board, it)) {
            Err(why) => judge.unstarted(board, why),
            // Then it is the submission that can't be started, and not the instructor's command.
            Ok(Err(why)) if program[0].contains(PLACEHOLDER) => judge.unstarted(board, &why),
            Ok(outcome) => outcome,
        };
        Ok(Row { handin, outcomes: judge.boards.iter().map(outcome).collect::<Result<_, _>>()? })
    };
    let mut rows = Vec::new();
    let written = jobs.until_refused(output, handins.iter(), work, |row: Row, output| {
        output.raise(if row.share() < 1.0 { Exit::Fault } else { Exit::Answered });
        let printed = if json { output.print(&row.object().to_string()) } else { Ok(()) };
        rows.push(row);
        let (done, all) = (rows.len(), handins.len());
        output.progress(done as f64 / all as f64, || format!("Submission {done} of {all}"));
        printed
    })?;
    Ok(written.and_then(|()| match target {
        Some(target) => {
            let shares = rows.iter().map(|row| (&row.handin.sender, row.share()));
            target.print(&Marks::of_shares(shares, target.students()), output)
        }
        None if json => Ok(()),
        None => {
            let heading = COLUMNS.map(String::from).into();
            output.print(&in_columns(
                [heading].into_iter().chain(rows.iter().map(Row::cells)).collect(),
            ))
        }
    }))
}

/// The path and the content of each file in a zip or a folder.
fn files(export: &Path) -> Result<Vec<File>, Refusal> {
    if export.is_dir() {
        return Ok(exports::folder(export)?.collect());
    }
    let bytes = exports::bytes(export)?;
    if !bytes.starts_with(b"PK") {
        refuse!("It is neither a zip nor a folder.");
    }
    Ok(zip::Archive::open(&bytes)?.files().collect())
}

/// Copies `handin` into `folder`, and gives `program` with the path of that copy in it.
fn arguments(program: &[String], handin: &Handin, folder: &Path) -> Result<Vec<String>, Refusal> {
    let mut paths = Vec::new();
    for (name, content) in &handin.files {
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
        [only] if !handin.is_folder && !wants_folder => only,
        _ => folder,
    };
    Ok(program.iter().map(|it| it.replace(PLACEHOLDER, &path.to_string_lossy())).collect())
}

impl Row<'_> {
    fn count(&self, word: &str) -> usize {
        self.outcomes.iter().filter(|it| it.fields["outcome"] == word).count()
    }

    fn share(&self) -> f64 {
        self.count("correct") as f64 / self.outcomes.len() as f64
    }

    /// What went wrong first, if anything did.
    fn message(&self) -> String {
        let faults = self.outcomes.iter().zip(1..).filter(|(it, _)| it.exit == Exit::Fault);
        let first = |(it, number): (&Outcome, usize)| {
            format!("Board {number}: {}", it.text.lines().next().unwrap_or_default())
        };
        faults.map(first).next().unwrap_or_default()
    }

    fn object(&self) -> Value {
        json!({
            "submitter": self.handin.sender.label,
            "source": self.handin.source,
            "score": self.share(),
            "correct": self.count("correct"),
            "boards": self.outcomes.len(),
            "message": self.message(),
            "results": Vec::from_iter(self.outcomes.iter().map(|it| &it.fields)),
        })
    }

    fn cells(&self) -> Vec<String> {
        let counts = COLUMNS[2..6].iter().map(|word| self.count(word).to_string());
        // Only boards for which both counts are known can be compared.
        let compared = || {
            self.outcomes
                .iter()
                .filter(|it| it.fields.get("our_expanded").is_some_and(Value::is_u64))
        };
        let nodes = ["expanded", "our_expanded"].map(|name| {
            let sum =
                compared().filter_map(|it| it.fields[name].as_u64()).reduce(u64::saturating_add);
            sum.map(|sum| sum.to_string()).unwrap_or_default()
        });
        let (name, score) =
            (harmless(&self.handin.sender.label), format!("{:.0}%", self.share() * 100.0));
        [name, score]
            .into_iter()
            .chain(counts)
            .chain(nodes)
            .chain([harmless(&self.message())])
            .collect()
    }
}
