//! What is in one student's file or cell.

use ninefold_core::{Record, Refusal, refuse};

use super::text;
use crate::names::has_ending;
use crate::zip::{self, Archive, MAX_UNPACKED_MEGABYTES};

/// How many zips may lie within each other.
const MAX_DEPTH: usize = 4;

/// The endings of files that can show a record without having its text.
const OPAQUE: [&str; 10] =
    [".pdf", ".png", ".jpg", ".jpeg", ".gif", ".heic", ".webp", ".svg", ".rtf", "_link.html"];

const UNREADABLE: &str = "It is no text, CSV, XLSX or zip file.";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Content {
    /// All in it that looks like a record, damaged or not.
    pub records: Vec<String>,
    /// The different ids in those.
    pub ids: Vec<String>,
    /// Whether it has anything at all.
    pub is_filled: bool,
    /// Whether it has a .py file.
    pub has_python: bool,
    /// Why some of it couldn't be read, if so.
    pub fault: Option<String>,
    /// The name in the title of a page, where Canvas puts the student's.
    pub title_name: Option<String>,
}

impl Content {
    pub fn of_records(records: impl IntoIterator<Item = String>) -> Self {
        let mut content = Self { is_filled: true, ..Self::default() };
        for record in records {
            content.add_id(Record::student_in(&record).unwrap_or_default());
            content.records.push(record);
        }
        content
    }

    /// What is in `text`, which may be HTML.
    pub fn of_text(text: &str) -> Self {
        let plain = text::plain(text);
        let title = text.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
        let fault = text.contains("<img").then(|| "It has a picture, which can't be read.".into());
        Self {
            is_filled: fault.is_some() || plain.contains(char::is_alphanumeric),
            title_name: title.and_then(|(title, _)| Some(text::plain(title.rsplit_once(": ")?.1))),
            fault,
            ..Self::of_records(text::records(&plain).into_iter().map(|(_, record)| record))
        }
    }

    /// What is in the file at `path`. A word processor's document is a zip too.
    pub(super) fn of_file(
        path: &str,
        bytes: Result<Vec<u8>, Refusal>,
        unpacking: &mut Unpacking,
    ) -> Self {
        let read = |bytes: Vec<u8>| match zip::is_zip(&bytes) {
            true => unpacking.within(&bytes, |archive, unpacking| {
                let mut all = Self::default();
                for (path, bytes) in archive.files().filter(|it| !it.0.starts_with("__MACOSX")) {
                    all.add(&Self::of_file(&path, bytes, unpacking));
                }
                all
            }),
            false => Ok(Self::of_text(&decode(&bytes)?)),
        };
        let is_opaque = has_ending(path, &OPAQUE);
        let mut content = match bytes.and_then(read) {
            Ok(content) if !is_opaque || !content.records.is_empty() => content,
            Err(fault) if !is_opaque => Self::unreadable(path, &fault),
            _ => Self::unreadable(
                path,
                &Refusal::new("Records can't be read from a file of this kind."),
            ),
        };
        content.has_python |= has_ending(path, &[".py"]);
        content
    }

    pub fn unreadable(path: &str, fault: &Refusal) -> Self {
        let name = path.rsplit('/').next().unwrap_or(path);
        Self { is_filled: true, fault: Some(format!("{name}: {fault}")), ..Self::default() }
    }

    pub fn add(&mut self, other: &Self) {
        self.records.extend_from_slice(&other.records);
        other.ids.iter().for_each(|id| self.add_id(id.clone()));
        self.is_filled |= other.is_filled;
        self.has_python |= other.has_python;
        self.fault = self.fault.take().or_else(|| other.fault.clone());
    }

    /// Two ids are enough to show that the records aren't one student's.
    fn add_id(&mut self, id: String) {
        let is_new = !self.ids.iter().any(|other| other.to_lowercase() == id.to_lowercase());
        if is_new && !id.is_empty() && self.ids.len() < 2 {
            self.ids.push(id);
        }
    }

    /// The id in its records, if they have just one.
    pub fn typed(&self) -> Option<&str> {
        if let [only] = &self.ids[..] { Some(only) } else { None }
    }
}

/// How much has been unpacked, so that zips within zips keep to the limits of one.
#[derive(Default)]
pub(super) struct Unpacking {
    depth: usize,
    bytes: u64,
}

impl Unpacking {
    /// Has `read` go through the zip in `bytes`.
    pub fn within<T>(
        &mut self,
        bytes: &[u8],
        read: impl FnOnce(&Archive<&[u8]>, &mut Self) -> T,
    ) -> Result<T, Refusal> {
        let archive = Archive::open(bytes)?;
        if self.depth == MAX_DEPTH {
            refuse!("It lies within {MAX_DEPTH} other zips, which is too deep.");
        } else if self.bytes + archive.size > MAX_UNPACKED_MEGABYTES << 20 {
            refuse!("With this zip, the export unpacks to more than {MAX_UNPACKED_MEGABYTES} MB.");
        }
        (self.depth, self.bytes) = (self.depth + 1, self.bytes + archive.size);
        let found = read(&archive, self);
        self.depth -= 1;
        Ok(found)
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let text = ninefold_core::text::decode(bytes).ok().filter(|text| !text.starts_with("%PDF"));
    text.ok_or_else(|| Refusal::new(UNREADABLE))
}
