//! `--answer-from`: the file in which a program leaves its answer.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use ninefold_core::text;

/// Reads the value of `--answer-from`.
pub fn parse_answer_file(name: &str) -> Result<PathBuf, &'static str> {
    let path: PathBuf =
        Path::new(name).components().filter(|it| *it != Component::CurDir).collect();
    let is_within = path.components().all(|it| matches!(it, Component::Normal(_)));
    let is_file = is_within && path.file_name().is_some();
    is_file
        .then_some(path)
        .ok_or("it must be a file within the program's folder, such as output.txt")
}

/// While this lives, a file of that name that was already there is kept under another. So an old
/// answer is never judged, and the folder is left as it was found.
pub struct AnswerFile<'a> {
    folder: &'a Path,
    name: &'a Path,
    old: Option<PathBuf>,
}

impl<'a> AnswerFile<'a> {
    pub fn clear(folder: &'a Path, name: &'a Path) -> io::Result<Self> {
        let path = folder.join(name);
        let old = path.is_file().then(|| path.with_added_extension(std::process::id().to_string()));
        old.as_ref().map(|old| fs::rename(&path, old)).transpose()?;
        Ok(Self { folder, name, old })
    }

    /// What the program wrote, or else what to tell its author.
    pub fn read(&self, megabytes: usize) -> Result<String, String> {
        let (name, most) = (self.name.display(), megabytes << 20);
        let path = self.written().ok_or(format!("The program wrote no file {name}."))?;
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|it| it.take(most as u64 + 1).read_to_end(&mut bytes));
        match read {
            Err(why) => Err(format!("{name} can't be read: {why}.")),
            Ok(length) if length > most => Err(format!("{name} has more than {megabytes} MB.")),
            Ok(_) if bytes.trim_ascii().is_empty() => {
                Err(format!("The program left {name} empty."))
            }
            Ok(_) => Ok(text::encoding(&bytes).decode(&bytes).0.into()),
        }
    }

    /// The file, unless a link leads out of the folder: Ninefold may touch more than the program.
    fn written(&self) -> Option<PathBuf> {
        let path = self.folder.join(self.name).canonicalize().ok()?;
        (path.is_file() && path.starts_with(self.folder.canonicalize().ok()?)).then_some(path)
    }
}

impl Drop for AnswerFile<'_> {
    fn drop(&mut self) {
        let path = self.folder.join(self.name);
        if self.written().is_some() {
            let _ = fs::remove_file(&path);
        }
        if let Some(old) = &self.old {
            let _ = fs::rename(old, &path);
        }
    }
}
