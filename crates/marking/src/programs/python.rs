//! Which of a student's files has the function that a Python exercise calls.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ninefold_core::{Refusal, text};

use super::file_kinds::{has_extension, is_report, plain_name};
use super::main_file::{imports, main_file};
use super::{Folder, NoProgram, unpack};
use crate::hand_ins::HandIn;

/// The module that the exercise brings itself. Students hand it in with the rest of their kit.
const GIVEN: &str = "puzzle.py";

/// The file to run.
#[derive(Clone, Debug, PartialEq)]
pub struct PythonFile {
    /// Its path among the student's files.
    pub path: PathBuf,
    /// Its text.
    pub code: Rc<str>,
    /// Another of the student's files that it imports, and that a test hasn't.
    pub needs: Option<PathBuf>,
}

/// The file in `hand_in` that defines `function`, if it has at most `max_bytes`. `read` gives the
/// file at a place among the export's paths.
pub fn python_file(
    hand_in: &HandIn,
    read: impl Fn(usize) -> Result<Vec<u8>, Refusal>,
    function: &str,
    max_bytes: usize,
) -> Result<PythonFile, NoProgram> {
    let mut folder = PythonFolder { files: BTreeMap::new(), max_bytes };
    let is_packed = unpack(hand_in, read, &mut folder).map_err(doubt)?;
    let files = folder.own_files();
    if files.is_empty() {
        return Err(NoProgram::no_file());
    }
    let mut sources = Vec::from_iter(files.iter().filter(|it| is_python(it)));
    if !is_packed {
        sources = latest_copies(&sources);
    }
    if sources.is_empty() {
        let is_doubtful = !files.iter().all(|it| is_report(it));
        return Err(NoProgram::among("There is no .py file", &files, is_doubtful));
    }
    let text = |path: &Path| folder.text(path).unwrap_or_default();
    let defining =
        Vec::from_iter(sources.iter().copied().filter(|it| defines(&text(it), function)));
    let Some(path) = main_file(if defining.is_empty() { &sources } else { &defining }, text) else {
        return Err(NoProgram::among("It isn't clear which file is the program", &files, true));
    };
    let code = folder.text(path).map_err(|why| doubt(format!("{}: {why}", path.display())))?;
    let is_needed = |other: &&PathBuf| {
        let module = plain_name(other).map_or(other.to_path_buf(), |(plain, _)| plain);
        *other != path && !module.ends_with(GIVEN) && imports(&code, &module)
    };
    let needs = sources.into_iter().find(is_needed).cloned();
    Ok(PythonFile { path: path.clone(), code: code.into(), needs })
}

fn doubt(why: impl ToString) -> NoProgram {
    NoProgram { message: why.to_string(), is_doubtful: true }
}

fn is_python(path: &Path) -> bool {
    has_extension(path, &["py"])
}

/// Whether a line of `code` begins to define `function`, or gives something else that name.
fn defines(code: &str, function: &str) -> bool {
    let starts = |line: &str, sign: char| {
        line.strip_prefix(function).is_some_and(|rest| rest.trim_start().starts_with(sign))
    };
    code.lines().any(|line| match line.strip_prefix("def ") {
        Some(rest) => starts(rest.trim_start(), '('),
        None => starts(line, '='),
    })
}

/// Canvas calls a file that is handed in again `solver-1.py`, and a browser `solver (1).py`.
/// Without a `solver.py`, the numbers may as well be those of a homework's parts.
fn latest_copies<'a>(files: &[&'a PathBuf]) -> Vec<&'a PathBuf> {
    let version = |file: &PathBuf| {
        plain_name(file).filter(|(plain, _)| files.contains(&plain)).unwrap_or((file.clone(), 0))
    };
    let mut versions = Vec::from_iter(files.iter().map(|&file| (version(file), file)));
    versions.sort();
    let latest = BTreeMap::from_iter(versions.into_iter().map(|((plain, _), file)| (plain, file)));
    latest.into_values().collect()
}

/// A student's files in memory. Only the Python ones have their content, to a byte past the limit.
struct PythonFolder {
    files: BTreeMap<PathBuf, Vec<u8>>,
    max_bytes: usize,
}

impl PythonFolder {
    /// The paths, without those of installed libraries.
    fn own_files(&self) -> Vec<PathBuf> {
        let is_library = |path: &&PathBuf| {
            let mut folders = path.ancestors().skip(1).filter(|it| it.parent().is_some());
            folders.any(|it| self.has(&it.join("pyvenv.cfg")))
        };
        self.files.keys().filter(|it| !is_library(it)).cloned().collect()
    }

    fn text(&self, path: &Path) -> Result<String, Refusal> {
        match &self.files[path] {
            bytes if bytes.len() > self.max_bytes => {
                let limit = self.max_bytes / 1000;
                Err(Refusal::new(format!("It is too large: the limit is {limit} kB.")))
            }
            bytes => text::decode(bytes),
        }
    }
}

impl Folder for PythonFolder {
    fn has(&self, path: &Path) -> bool {
        self.files.contains_key(path)
    }

    fn write(&mut self, path: &Path, content: &mut dyn Read) -> io::Result<u64> {
        let (mut kept, room) = (Vec::new(), if is_python(path) { self.max_bytes + 1 } else { 0 });
        let size = content.take(room as u64).read_to_end(&mut kept)? as u64;
        self.files.insert(path.into(), kept);
        Ok(size + io::copy(content, &mut io::sink())?)
    }
}
