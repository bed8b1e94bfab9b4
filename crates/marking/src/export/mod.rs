//! Reading the records that a class handed in, in whatever form the platform gives them.
//!
//! Files are read once. Who handed in what is worked out afterwards, for each class list anew.

mod content;
mod files;
mod lines;
mod table;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use ninefold_core::{ProblemSet, Refusal, refuse};
use ninefold_protocol::class::CheckRecords;

use crate::class_list::ClassList;
use crate::hand_ins::HandIns;
use crate::names::has_ending;
use crate::sender::Sender;
use crate::spreadsheet::Spreadsheet;
use crate::zip::{self, Archive};
use content::{Content, Unpacking};
use files::Files;
use lines::Lines;
use table::Table;
pub(crate) use text::looks_like_record;

/// How many megabytes one file may have.
pub const MAX_MEGABYTES: u32 = 100;

const ONLY_PYTHON: &str = "It has Python files, and no record. To mark those, open your Python \
    exercise on the instructor's page, or set one there with “A Python exercise”. In a terminal, \
    use “grade --python”.";

/// What one sender handed in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submission {
    /// Who they are, as far as the export says.
    pub sender: Sender,
    /// The file, and the row or line.
    pub source: String,
    pub(crate) content: Content,
}

impl Submission {
    /// What tells it from other work, by which a choice about it is remembered.
    pub fn description(&self) -> String {
        self.sender.describe(&self.source, &self.content.records.join(" "))
    }
}

/// A part of the input that is nobody's submission.
#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    /// The file, and perhaps the rows or lines.
    pub source: String,
    /// Why, in a few words.
    pub reason: &'static str,
}

/// All of an export. Each file, row and line of it is in one submission, or is skipped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submissions {
    /// In the order of the files.
    pub all: Vec<Submission>,
    /// What is nobody's.
    pub skipped: Vec<Skipped>,
}

impl Skipped {
    /// A sentence for each reason among `all`, which names everything that was skipped for it.
    pub fn notes(all: &[Self]) -> Vec<String> {
        let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        all.iter().for_each(|it| by_reason.entry(it.reason).or_default().push(&it.source));
        let note = |(reason, sources): (&str, Vec<&str>)| {
            format!("Skipped ({reason}): {}", sources.join("; "))
        };
        by_reason.into_iter().map(note).collect()
    }
}

#[derive(PartialEq)]
enum Part {
    Table(Table),
    Lines(Lines),
    Files(Files),
    Skipped(Skipped),
}

/// Any number of files, read.
#[derive(Clone, Default, PartialEq)]
pub struct Export(Vec<Rc<Part>>);

impl Export {
    /// Reads a zip, a workbook, a CSV file, a page or a text.
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        check_size(bytes.len())?;
        let path = name.replace('\\', "/");
        // Moodle names a student's folder, and the other platforms the file.
        let own = path.rsplitn(3, '/').take(2).take_while(|part| !part.starts_with('.'));
        let own = Vec::from_iter(own).into_iter().rev().collect::<Vec<_>>().join("/");
        let (place, own) = (path[..path.len() - own.len()].trim_end_matches('/'), [own]);
        let is_document = has_ending(&path, &[".docx", ".odt", ".py"]);
        if is_document || HandIns::of(&own, &ClassList::default()).is_platforms {
            return Self::from_folder(place, &own, |_| Ok(bytes.into()));
        }
        Self::read(name, bytes, &mut Unpacking::default())?.with_work()
    }

    /// Reads a folder, whose files have these `paths` within it. `read` gives the content of the
    /// one at a place among those.
    pub fn from_folder(
        name: &str,
        paths: &[String],
        read: impl Fn(usize) -> Result<Vec<u8>, Refusal>,
    ) -> Result<Self, Refusal> {
        Self::from_entries(name, paths, read, &mut Unpacking::default()).with_work()
    }

    /// Adds what `other` has.
    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The submissions, with their senders looked up in `class`.
    pub fn submissions(&self, class: &ClassList) -> Submissions {
        let mut found = Submissions::default();
        for part in &self.0 {
            match &**part {
                Part::Table(table) => table.add_to(&mut found, class),
                Part::Lines(lines) => lines.add_to(&mut found, class),
                Part::Files(files) => files.add_to(&mut found, class),
                Part::Skipped(skipped) => found.skipped.push(skipped.clone()),
            }
        }
        found
    }

    /// The question that has the solver replay each different record.
    pub fn question(&self, set: Option<ProblemSet>, effort: u32) -> CheckRecords {
        let mut seen = BTreeSet::new();
        let records = self.contents().flat_map(|it| &it.records).filter(|it| seen.insert(*it));
        CheckRecords { set, records: records.cloned().collect(), effort }
    }

    fn contents(&self) -> impl Iterator<Item = &Content> {
        self.0.iter().flat_map(|part| match &**part {
            Part::Table(Table { contents, .. })
            | Part::Lines(Lines { contents, .. })
            | Part::Files(Files { contents, .. }) => &contents[..],
            Part::Skipped(_) => &[],
        })
    }

    fn of(part: Part) -> Self {
        Self(vec![Rc::new(part)])
    }

    /// Reads a file that has many students' work.
    fn read(name: &str, bytes: &[u8], unpacking: &mut Unpacking) -> Result<Self, Refusal> {
        if !zip::is_zip(bytes) {
            let text = content::decode(bytes)?;
            return Ok(Self::of(match Table::from_text(name, &text)? {
                Some(table) => Part::Table(table),
                None => Part::Lines(Lines::new(name, &text)),
            }));
        }
        unpacking.within(bytes, |archive: &Archive<&[u8]>, unpacking| {
            match archive.paths().iter().any(|path| path == "xl/workbook.xml") {
                true => Self::from_workbook(name, bytes),
                false => Ok(Self::from_entries(
                    name,
                    archive.paths(),
                    |at| archive.unpack(at),
                    unpacking,
                )),
            }
        })?
    }

    fn from_workbook(name: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        let sheets = Spreadsheet::from_xlsx(bytes)?;
        let is_alone = sheets.len() == 1;
        let sheet = |(title, sheet): (String, Spreadsheet)| {
            let place = if is_alone { name.into() } else { format!("{name}, {title}") };
            Self::of(Part::Table(Table::new(&place, sheet))).or_skipped(&place).0
        };
        Ok(Self(sheets.into_iter().flat_map(sheet).collect()))
    }

    fn has_work(&self) -> bool {
        let is_platforms = |part: &Rc<Part>| matches!(&**part, Part::Files(it) if it.is_platforms);
        self.0.iter().any(is_platforms) || self.contents().any(|it| !it.records.is_empty())
    }

    fn or_skipped(self, source: &str) -> Self {
        let skipped = Skipped { source: source.into(), reason: "a table without a record" };
        if self.has_work() { self } else { Self::of(Part::Skipped(skipped)) }
    }

    fn with_work(self) -> Result<Self, Refusal> {
        let has_record = self.contents().any(|it| !it.records.is_empty());
        if !has_record && self.contents().any(|it| it.has_python) {
            return Err(Refusal::new(ONLY_PYTHON));
        }
        if !self.has_work() {
            refuse!("There is no record in it. A record starts with NF1~.");
        }
        Ok(self)
    }
}

/// Refuses a file of more than [`MAX_MEGABYTES`].
pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > (MAX_MEGABYTES as usize) << 20 {
        refuse!("It is too large: the limit is {MAX_MEGABYTES} MB.");
    }
    Ok(())
}
