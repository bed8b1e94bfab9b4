//! Finding the program among one student's files, as a person would.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use ninefold_marking::programs::file_kinds::{
    has_extension, is_archive, is_document, is_report, is_source, plain_name, sources_of,
};
use ninefold_marking::programs::{NoProgram, main_file};
use walkdir::WalkDir;

use crate::execution::program::{SUBMISSION, Submission};

/// Words of a command after which `{submission}` must be a folder.
const BEFORE_A_FOLDER: [&str; 4] = ["cd", "-C", "-cp", "-classpath"];

/// What the instructor's command says about the program.
pub struct ProgramFinder {
    /// The source files that it names after `{submission}/`.
    named: Vec<PathBuf>,
    wants_folder: bool,
    /// The extensions of what the interpreter or compiler before `{submission}` takes.
    extensions: &'static [&'static str],
    /// Whether `{submission}` is itself the program.
    is_executed: bool,
    line: String,
}

impl ProgramFinder {
    pub fn new(words: &[String]) -> Self {
        let line = words.join(" ");
        let name_after = |word: &str, rest: &str| match word.starts_with(SUBMISSION)
            && is_source(rest.as_ref())
        {
            true => PathBuf::from(rest),
            false => rest.split([' ', '\n', ';', '&', '|', '\'', '"', ')', ':']).take(1).collect(),
        };
        let in_folder = format!("{SUBMISSION}/");
        let named = words
            .iter()
            .flat_map(|word| word.split(&in_folder).skip(1).map(|rest| name_after(word, rest)));
        let before = line.split(SUBMISSION).next().unwrap_or_default();
        let command = before.rsplit([';', '&', '|']).next().unwrap_or_default();
        // In `python3 harness.py {submission}` or `sh -c …`, it is the script that takes it.
        let is_script = |word: &str| {
            let is_file = is_source(word.as_ref()) || Path::new(word).is_file();
            word == "-c" || is_file && sources_of(word).is_none()
        };
        let mut takers = command.split_whitespace().rev().take_while(|it| !is_script(it));
        Self {
            named: named
                .filter(|it| is_source(it) && !it.to_string_lossy().contains(['*', '?', '{']))
                .collect(),
            wants_folder: line.contains(&in_folder)
                || before.split_whitespace().last().is_some_and(|it| BEFORE_A_FOLDER.contains(&it)),
            extensions: takers.find_map(sources_of).unwrap_or_default(),
            is_executed: before.is_empty(),
            line,
        }
    }

    /// Looks in `folder`, and renames files there to what they are meant to be called. `is_packed`
    /// says whether they were handed in as a folder or an archive.
    pub fn find(
        &self,
        folder: &Path,
        is_packed: bool,
    ) -> io::Result<Result<Submission, NoProgram>> {
        if !is_packed {
            self.undo_numbering(folder)?;
        }
        let files = files_in(folder)?;
        if files.is_empty() {
            return Ok(Err(NoProgram::no_file()));
        }
        if !self.named.is_empty() {
            return self.find_named(folder, &files);
        }
        let whole =
            || Submission { folder: folder.join(self.outer_folder(&files)), entry: PathBuf::new() };
        let programs = Vec::from_iter(files.iter().filter(|it| !is_document(it)));
        let entry = match (&files[..], &programs[..]) {
            _ if self.wants_folder => return Ok(Ok(whole())),
            _ if self.is_executed || !self.extensions.is_empty() => {
                match self.find_entry(folder, &files) {
                    Ok(entry) => entry,
                    Err(why) => return Ok(Err(why)),
                }
            }
            ([only], _) | (_, &[only]) if !is_packed => only,
            _ => return Ok(Ok(whole())),
        };
        let (folder, name) =
            (folder.join(entry.parent().unwrap_or(entry)), entry.file_name().unwrap_or_default());
        Ok(Ok(Submission { entry: safe_name(&folder, &name.to_string_lossy())?, folder }))
    }

    /// The one of `files` that is to be executed, or given to the interpreter.
    fn find_entry<'a>(
        &self,
        folder: &Path,
        files: &'a [PathBuf],
    ) -> Result<&'a PathBuf, NoProgram> {
        let is_candidate = |file: &&PathBuf| match self.extensions {
            [] => is_source(file) || file.extension().is_none() && !is_report(file),
            wanted => has_extension(file, wanted),
        };
        let candidates = Vec::from_iter(files.iter().filter(is_candidate));
        let text = |file: &Path| {
            String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
        };
        match (files, main_file(&candidates, text)) {
            (_, Some(main)) => Ok(main),
            ([only], None) if !is_report(only) && !is_source(only) => Ok(only),
            _ if candidates.is_empty() => Err(NoProgram::among(
                "There is no program",
                files,
                !files.iter().all(|it| is_report(it)),
            )),
            _ => Err(NoProgram::among("It isn't clear which file is the program", files, true)),
        }
    }

    /// Canvas calls a file that is handed in again `solver-1.py`, and a browser `solver (1).py`.
    fn undo_numbering(&self, folder: &Path) -> io::Result<()> {
        let files = files_in(folder)?;
        let mut numbered: BTreeMap<PathBuf, BTreeMap<u32, &PathBuf>> = BTreeMap::new();
        for file in files.iter().filter(|it| !self.named.contains(it) && !is_report(it)) {
            if let Some((plain, number)) = plain_name(file) {
                numbered.entry(plain).or_default().insert(number, file);
            }
        }
        for (plain, versions) in numbered {
            let has_plain = files.contains(&plain);
            if is_source(&plain) && (has_plain || versions.len() == 1) {
                // In this order, the latest is what remains.
                versions
                    .values()
                    .try_for_each(|it| fs::rename(folder.join(it), folder.join(&plain)))?;
            } else if !has_plain && versions.len() == 1 && files.len() > 1 {
                // A data file may be meant to have its number.
                versions
                    .values()
                    .try_for_each(|it| fs::copy(folder.join(it), folder.join(&plain)).map(drop))?;
            }
        }
        Ok(())
    }

    /// Finds the folder that has a named file, which may have a number or other capitals.
    fn find_named(
        &self,
        folder: &Path,
        files: &[PathBuf],
    ) -> io::Result<Result<Submission, NoProgram>> {
        let lower = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
        for name in &self.named {
            // The least deep is best, then the exact name, and then the highest number.
            let rank = |file: &PathBuf| {
                let (plain, number) = plain_name(file).unwrap_or((file.clone(), 0));
                let fits =
                    lower(file).ends_with(lower(name)) || lower(&plain).ends_with(lower(name));
                fits.then(|| (file.iter().count(), !file.ends_with(name), u32::MAX - number))
            };
            let Some(best) = files.iter().filter_map(rank).min() else { continue };
            let [file] = Vec::from_iter(files.iter().filter(|it| rank(it) == Some(best)))[..]
            else {
                return Ok(Err(NoProgram::among(
                    &format!("There is more than one {}", name.display()),
                    files,
                    true,
                )));
            };
            let root = folder.join(file.ancestors().nth(name.iter().count()).unwrap_or(file));
            if !root.join(name).exists() {
                fs::create_dir_all(root.join(name).parent().unwrap_or(&root))?;
                fs::copy(folder.join(file), root.join(name))?;
            }
            return Ok(Ok(Submission { folder: root, entry: PathBuf::new() }));
        }
        let is_doubtful = files.iter().any(|it| {
            is_source(it) || is_archive(it) || it.file_stem() == self.named[0].file_name()
        });
        Ok(Err(NoProgram::among(
            &format!("There is no {}", self.named[0].display()),
            files,
            is_doubtful,
        )))
    }

    /// The folders that only wrap all the files, as when a student zips their project's folder.
    fn outer_folder(&self, files: &[PathBuf]) -> PathBuf {
        let files = Vec::from_iter(files.iter().filter(|it| !is_report(it)));
        let parents = files.first().into_iter().flat_map(|first| first.ancestors().skip(1));
        let common = parents.into_iter().find(|outer| files.iter().all(|it| it.starts_with(outer)));
        let is_wrapping = |name: &&std::ffi::OsStr| {
            *name != "src" && !self.line.contains(&format!("{SUBMISSION}/{}", name.display()))
        };
        common.into_iter().flatten().take_while(is_wrapping).collect()
    }
}

/// The paths of the files within `folder`, in order, without those of installed libraries.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let is_library =
        |path: &Path| path.ends_with("node_modules") || path.join("pyvenv.cfg").exists();
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !is_library(it.path()))
    {
        let entry = entry?;
        files.extend(
            entry
                .path()
                .strip_prefix(folder)
                .ok()
                .filter(|_| entry.file_type().is_file())
                .map(PathBuf::from),
        );
    }
    Ok(files)
}

/// Gives the file `name` a name that a shell's line takes as one word, if it hasn't one.
fn safe_name(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let safe = name.replace(|it: char| !it.is_alphanumeric() && !"._-".contains(it), "_");
    if folder.join(&safe).exists() {
        return Ok(name.into());
    }
    fs::copy(folder.join(name), folder.join(&safe)).map(|_| safe.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What `{submission}` stands for among `files`, each a name and perhaps `=` and its text.
    fn find(command: &str, files: &str, is_packed: bool) -> Result<String, bool> {
        let folder = tempfile::tempdir().unwrap();
        for file in files.split(", ") {
            let (name, text) = file.split_once('=').unwrap_or((file, ""));
            fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            fs::write(folder.path().join(name), text).unwrap();
        }
        let finder = ProgramFinder::new(&Vec::from_iter(command.split(' ').map(String::from)));
        let found = finder.find(folder.path(), is_packed).unwrap().map_err(|it| it.is_doubtful)?;
        assert!(finder.named.iter().all(|name| found.folder.join(name).is_file()), "{files}");
        let path = found.folder.join(found.entry);
        assert!(path.exists());
        Ok(Vec::from_iter(path.strip_prefix(&folder).unwrap().iter().flat_map(|it| it.to_str()))
            .join("/"))
    }

    #[test]
    fn a_named_file_is_found_however_it_was_handed_in() {
        for (files, found) in [
            ("solver-1.py", Ok("")),
            ("Solver (2).py, report.pdf", Ok("")),
            ("hw/v2/solver.py, hw/v2/old/solver.py", Ok("hw/v2")),
            ("a/solver.py, b/solver.py", Err(true)),
            ("puzzle.py", Err(true)),
            ("hw.rar", Err(true)),
            ("solver.py.txt", Err(true)),
            ("report.pdf", Err(false)),
        ] {
            for is_packed in [false, true] {
                assert_eq!(
                    find("python3 {submission}/solver.py", files, is_packed),
                    found.map(String::from),
                    "{files}"
                );
            }
        }
    }

    #[test]
    fn an_interpreter_gets_the_file_that_starts_the_program() {
        for (files, found) in [
            ("a.py, report.pdf, table.dat", Ok("a.py")),
            ("my solver.py", Ok("my_solver.py")),
            ("hw/a.py=from heap import Heap, hw/heap.py, hw/test_a.py=import a", Ok("hw/a.py")),
            ("a-1.py=import heap, heap-1.py", Ok("a.py")),
            ("a.py, a-1.py, venv/pyvenv.cfg, venv/lib/six.py", Ok("a.py")),
            ("main.py, plot.py", Ok("main.py")),
            ("bfs.py, astar.py", Err(true)),
            ("solver.ipynb", Err(true)),
            ("report.pdf", Err(false)),
        ] {
            assert_eq!(
                find("/usr/bin/python3.12 -u {submission}", files, false),
                found.map(String::from),
                "{files}"
            );
        }
    }

    #[test]
    fn java_gets_the_class_with_a_main_method() {
        let files = "Board.java, Solver.java=static void main(String[] args)";
        assert_eq!(find("java -Xss8m {submission}", files, true).unwrap(), "Solver.java");
    }

    #[test]
    fn a_wrapper_gets_a_lone_file_or_else_the_folder() {
        for (files, is_packed, found) in [
            ("a.c, report.pdf", false, "a.c"),
            ("a.c, b.c", false, ""),
            ("a.c", true, ""),
            ("hw/src/a.c, report.pdf", true, "hw"),
        ] {
            for command in
                ["./run {submission}", "sh -c cat {submission}", "python3 harness.py {submission}"]
            {
                assert_eq!(find(command, files, is_packed).unwrap(), found, "{files}");
            }
        }
    }
}
