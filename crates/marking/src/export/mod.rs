//! Reading what a class handed in, in whatever form the platform gives it.

mod files;
mod list;
mod submitted_files;
mod text;
pub mod zip;

use ninefold_core::{ProblemSet, Refusal, refuse};
use ninefold_protocol::class::CheckRecords;

use crate::person::Person;
use crate::spreadsheet::Spreadsheet;
pub use submitted_files::{ExportFile, SubmittedFiles};
pub(crate) use text::looks_like_record;

/// How many megabytes one file may have.
pub const MAX_MEGABYTES: u32 = 100;

/// What one student handed in at one time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submission {
    pub(crate) sender: Person,
    /// The file, and the row or line.
    pub source: String,
    /// All in it that looks like a record, damaged or not.
    pub(crate) records: Vec<String>,
    /// Whether the export lists the student, but with nothing from them.
    pub(crate) is_empty: bool,
    /// Why some of it couldn't be read, if so.
    pub(crate) fault: Option<Refusal>,
}

/// The submissions in any number of files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    /// In the order of the files.
    pub submissions: Vec<Submission>,
    /// What was passed over.
    pub notes: Vec<String>,
}

impl Export {
    /// Reads a zip, a workbook, a CSV file, a page or a text.
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        check_size(bytes.len())?;
        let export = match files::own_part(name) {
            Some(own) => {
                let place = name[..name.len() - own.len()].trim_end_matches(['/', '\\']);
                Self::from_entries(place, [(own.into(), Ok(bytes.into()))], 0)
            }
            None => Self::read(name, bytes, 0)?,
        };
        export.with_records()
    }

    /// Reads a folder, given the path of each file within it and its content.
    pub fn from_folder(
        name: &str,
        files: impl IntoIterator<Item = ExportFile>,
    ) -> Result<Self, Refusal> {
        Self::from_entries(name, files, 0).with_records()
    }

    /// Adds the submissions of `other`.
    pub fn extend(&mut self, other: Self) {
        self.submissions.extend(other.submissions);
        self.notes.extend(other.notes);
    }

    /// The question that has the solver replay every record.
    pub fn question(&self, set: Option<ProblemSet>, effort: u32) -> CheckRecords {
        let records = self.submissions.iter().flat_map(|it| it.records.iter().cloned()).collect();
        CheckRecords { set, records, effort }
    }

    /// Reads a file that lies within so many zips.
    fn read(name: &str, bytes: &[u8], depth: usize) -> Result<Self, Refusal> {
        if !bytes.starts_with(b"PK") {
            return Ok(list::from_text(name, &decode(bytes)?));
        }
        let archive = zip::Archive::open(bytes)?;
        if !archive.has("xl/workbook.xml") {
            return Ok(Self::from_entries(name, archive.files(), depth + 1));
        }
        let sheets = Spreadsheet::from_xlsx(bytes)?;
        let is_alone = sheets.len() == 1;
        let mut export = Self::default();
        for (title, table) in sheets {
            let place = if is_alone { name.into() } else { format!("{name}, {title}") };
            match list::from_table(&place, &table).with_records() {
                Ok(sheet) => export.extend(sheet),
                Err(_) => export.notes.push(format!("{place} has no record.")),
            }
        }
        Ok(export)
    }

    fn with_records(self) -> Result<Self, Refusal> {
        let is_known =
            |it: &Submission| !it.records.is_empty() || files::sender(&it.source).is_some();
        if !self.submissions.iter().any(is_known) {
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

fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    ninefold_core::text::decode(bytes)
        .map_err(|_| Refusal::new("It is no text, CSV, XLSX or zip file."))
}
