//! A folder or a zip, in which a file's name says whose it is.

use std::collections::BTreeMap;

use ninefold_core::Refusal;

use super::{Export, ExportFile, Submission, decode, text, zip};
use crate::person::{Person, PersonKey};

/// How many zips may lie within each other.
const MAX_DEPTH: usize = 2;

/// The end of `path` that says whose the file is, if it is one student's and no export.
pub(super) fn own_part(path: &str) -> Option<&str> {
    let ends = path.rmatch_indices(['/', '\\']).map(|(at, _)| &path[at + 1..]).chain([path]);
    let is_document = [".docx", ".odt"].iter().any(|it| path.to_lowercase().ends_with(it));
    ends.clone().find(|end| sender(end).is_some()).or(ends.take(1).find(|_| is_document))
}

/// Who a file is from, if its path is one that Canvas or Moodle gives a submission.
pub(super) fn sender(path: &str) -> Option<Person> {
    path.split(['/', '\\']).find_map(|part| from_moodle(part).or_else(|| from_canvas(part)))
}

/// `Ada Lovelace_123_assignsubmission_…`
fn from_moodle(part: &str) -> Option<Person> {
    let (name, number) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    Some(Person {
        label: name.into(),
        name: name.into(),
        keys: vec![PersonKey::Moodle(number.into())],
    })
}

/// `lovelaceada_123_text.html` or `lovelaceada_123_456_mine.txt`, perhaps with `LATE` after the name.
fn from_canvas(part: &str) -> Option<Person> {
    let words: Vec<&str> = part.split('_').filter(|word| *word != "LATE").collect();
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let (name, id) = match words[..] {
        [name, id, "text.html" | "link.html"] if is_number(id) || name == "anon" => (name, id),
        [name, id, file, _, ..] if is_number(file) && (is_number(id) || name == "anon") => {
            (name, id)
        }
        _ => return None,
    };
    let keys = vec![PersonKey::Canvas(id.to_lowercase())];
    Some(Person { label: format!("{name}_{id}"), name: String::new(), keys })
}

/// Who a file at any other path is from: the folder that it is in, or else its own name.
fn by_place(path: &str) -> Person {
    let stem = || path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    Person::from_label(path.split_once('/').map_or_else(stem, |(folder, _)| folder))
}

/// Who each of the files at `paths` is from, and where the part of its path begins that says so.
pub(super) fn senders(paths: &[&str]) -> Vec<(Person, usize)> {
    // A zip often has one folder around all of it.
    let top = paths
        .first()
        .and_then(|path| path.split_inclusive('/').next())
        .filter(|it| it.ends_with('/'));
    let top = top.filter(|top| paths.iter().all(|path| path.starts_with(top))).map_or(0, str::len);
    let of = |path: &&str| match sender(path) {
        Some(sender) => (sender, path.len() - own_part(path).map_or(0, str::len)),
        None => (by_place(&path[top..]), top),
    };
    paths.iter().map(of).collect()
}

/// What is the same in all of one sender's files.
pub(super) fn identity(sender: &Person) -> &str {
    sender.keys.first().map_or(&sender.label, PersonKey::text)
}

/// Whether a system made the file, beside those that were handed in.
pub(super) fn is_system_file(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && part != ".";
    path.split('/').any(|part| is_hidden(part) || ["__MACOSX", "Thumbs.db"].contains(&part))
}

fn is_export(path: &str) -> bool {
    let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    ["zip", "xlsx", "csv", "tsv"].contains(&ending.as_str())
}

/// The records in one of a student's files, and the name that Canvas wrote into it.
type FileContent = (Vec<String>, Option<String>);

fn read(bytes: &[u8], depth: usize) -> Result<FileContent, Refusal> {
    if bytes.starts_with(b"PK") && depth < MAX_DEPTH {
        // A document of a word processor is a zip too.
        let archive = zip::Archive::open(bytes)?;
        let within = archive.files().filter_map(|(_, bytes)| read(&bytes.ok()?, depth + 1).ok());
        return Ok((within.flat_map(|(records, _)| records).collect(), None));
    }
    let content = decode(bytes)?;
    let title = content.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    let name = title.and_then(|(title, _)| Some(text::plain(title.rsplit_once(": ")?.1)));
    let records = text::records(&text::plain(&content)).into_iter().map(|(_, record)| record);
    Ok((records.collect(), name))
}

impl Export {
    /// One submission for each sender among `files`, which lie within so many zips.
    pub(super) fn from_entries(
        place: &str,
        files: impl IntoIterator<Item = ExportFile>,
        depth: usize,
    ) -> Self {
        let mut export = Self::default();
        let mut read_files = Vec::new();
        for (path, bytes) in files.into_iter().filter(|(path, _)| !is_system_file(path)) {
            let source = if place.is_empty() { path.clone() } else { format!("{place}/{path}") };
            if sender(&path).is_none() && is_export(&path) && depth < MAX_DEPTH {
                match bytes.and_then(|bytes| Self::read(&source, &bytes, depth)?.with_records()) {
                    Ok(within) => export.extend(within),
                    Err(fault) => export.notes.push(format!("{source}: {fault}")),
                }
            } else {
                read_files.push((path, source, bytes.and_then(|bytes| read(&bytes, depth))));
            }
        }

        let senders = senders(&Vec::from_iter(read_files.iter().map(|(path, ..)| path.as_str())));
        let mut places: BTreeMap<String, usize> = BTreeMap::new();
        for ((path, source, content), (own, _)) in read_files.into_iter().zip(senders) {
            let at = *places.entry(identity(&own).into()).or_insert_with(|| {
                let source = source.clone();
                export.submissions.push(Submission {
                    sender: own,
                    source,
                    ..Submission::default()
                });
                export.submissions.len() - 1
            });
            export.submissions[at].add(&path, source, content);
        }
        export
    }
}

impl Submission {
    fn add(&mut self, path: &str, source: String, content: Result<FileContent, Refusal>) {
        match content {
            Ok((records, name)) => {
                if self.records.is_empty() && !records.is_empty() {
                    self.source = source;
                }
                self.records.extend(records);
                if let Some(name) = name.filter(|_| self.sender.name.is_empty()) {
                    self.sender.label = format!("{name} ({})", self.sender.label);
                    self.sender.name = name;
                }
            }
            Err(fault) => {
                let file = path.rsplit('/').next().unwrap_or(path);
                self.fault = Some(Refusal::new(format!("{file}: {fault}")));
            }
        }
    }
}
