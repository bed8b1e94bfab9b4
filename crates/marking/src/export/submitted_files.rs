//! The files that each student handed in, for running them.

use ninefold_core::Refusal;

use super::files::{identity, is_system_file, senders};
use super::zip::Archive;
use crate::person::Person;

/// A file's path, and its content.
pub type ExportFile = (String, Result<Vec<u8>, Refusal>);

/// All of one student's files.
pub struct SubmittedFiles {
    /// Who handed them in.
    pub sender: Person,
    /// The path of the first in the export.
    pub source: String,
    /// Each under the name that the student gave it.
    pub files: Vec<ExportFile>,
    /// Whether they came as a folder or a zip, even if that has only one.
    pub is_folder: bool,
}

impl SubmittedFiles {
    /// One for each sender among the `files` of an export.
    pub fn all(mut files: Vec<ExportFile>) -> Vec<Self> {
        files.retain(|(path, _)| !is_system_file(path));
        let senders = senders(&Vec::from_iter(files.iter().map(|(path, _)| path.as_str())));
        let mut all: Vec<Self> = Vec::new();
        for ((path, content), (sender, within)) in files.into_iter().zip(senders) {
            let own = all.iter().rposition(|it| identity(&it.sender) == identity(&sender));
            let at = own.unwrap_or_else(|| {
                all.push(Self {
                    sender,
                    source: path.clone(),
                    files: Vec::new(),
                    is_folder: false,
                });
                all.len() - 1
            });
            all[at].add(&path[within..], content);
        }
        all
    }

    /// Adds the file at `path`, which begins with what says whose it is.
    fn add(&mut self, path: &str, content: Result<Vec<u8>, Refusal>) {
        let name = own_name(path);
        let is_zip = name.to_lowercase().ends_with(".zip");
        match content.as_deref().ok().filter(|_| is_zip).and_then(|it| Archive::open(it).ok()) {
            Some(archive) => {
                self.files.extend(archive.files().filter(|(path, _)| !is_system_file(path)))
            }
            None => self.files.push((name.into(), content)),
        }
        self.is_folder |= is_zip || path.contains('/') && !path.contains("_assignsubmission_");
    }
}

/// `path` without what a platform or a folder put in front of it.
fn own_name(path: &str) -> &str {
    let by_canvas = || {
        let is_number = |word: &str| word.parse::<u64>().is_ok();
        let words: Vec<&str> = path.split('_').collect();
        let at = words.windows(3).position(|it| is_number(it[0]) && is_number(it[1]))?;
        path.splitn(at + 3, '_').last()
    };
    let by_moodle = || Some(path.split_once("_assignsubmission_file_")?.1);
    path.split_once('/').map(|(_, rest)| rest).or_else(by_moodle).or_else(by_canvas).unwrap_or(path)
}
