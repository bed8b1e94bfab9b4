//! A gradebook's own export, given back with one column filled and every other byte as it was.

use encoding_rs::UTF_8;
use ninefold_core::text::{decode, encoding, excerpt};
use ninefold_core::{Refusal, refuse};

use crate::export::check_size;
use crate::marks::Marks;
use crate::person::Person;
use crate::spreadsheet::{Heading, SheetRow, Spreadsheet};

/// A CSV file with a row for each student.
pub struct Gradebook {
    bytes: Vec<u8>,
    table: Spreadsheet,
    heading: Heading,
    /// The places of the students' rows in the table.
    rows: Vec<usize>,
    students: Vec<Person>,
}

/// A column that marks can go into.
#[derive(Clone, Debug, PartialEq)]
pub struct GradebookColumn {
    at: usize,
    /// Its heading.
    pub name: String,
    /// Full marks, if the file says.
    pub points: Option<f64>,
}

impl Gradebook {
    /// Reads the file. One in UTF-16 is given back in UTF-8.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        check_size(bytes.len())?;
        let Ok(text) = decode(bytes) else { refuse!("A gradebook must be a CSV file.") };
        let (bytes, encoding) = match encoding(bytes) {
            encoding if encoding.is_ascii_compatible() => (bytes.to_vec(), encoding),
            _ => (format!("\u{feff}{text}").into_bytes(), UTF_8),
        };
        let table = Spreadsheet::from_csv(&bytes, encoding);
        let heading = Heading::of(&table);
        let people = table.rows.iter().enumerate().skip(heading.at.map_or(usize::MAX, |at| at + 1));
        let people = people
            .filter(|(_, row)| !is_points_row(row))
            .map(|(at, row)| (at, heading.person(row)));
        let (rows, students): (Vec<_>, Vec<_>) =
            people.filter(|(_, it)| !it.label.is_empty()).unzip();
        if students.iter().all(|student| student.keys.is_empty()) {
            refuse!("A gradebook needs a heading, and a column of ids, logins or email addresses.");
        }
        let book = Self { bytes, table, heading, rows, students };
        if book.columns().is_empty() {
            refuse!("The gradebook has no column for marks: add one.");
        }
        Ok(book)
    }

    /// Its students, in order.
    pub fn students(&self) -> &[Person] {
        &self.students
    }

    fn titles(&self) -> &SheetRow {
        &self.table.rows[self.heading.at.unwrap_or(0)]
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |&row| self.table.rows[row].get(column))
    }

    /// Every column but those that say who a student is.
    pub fn columns(&self) -> Vec<GradebookColumn> {
        let is_open =
            |&at: &usize| !self.heading.is_personal(at) && !self.titles().get(at).is_empty();
        let column = |at| GradebookColumn {
            at,
            name: self.titles().get(at).into(),
            points: self.points(at),
        };
        (0..self.titles().cells.len()).filter(is_open).map(column).collect()
    }

    /// Canvas has full marks in a row of their own, and Moodle's worksheet in the next column.
    fn points(&self, column: usize) -> Option<f64> {
        if let Some(row) = self.table.rows.iter().find(|row| is_points_row(row)) {
            return number(row.get(column));
        }
        let first = self.cells(column + 1).next().filter(|_| self.heading.is_worksheet())?;
        number(first).filter(|_| self.cells(column + 1).all(|cell| cell == first))
    }

    /// The column that marks must be meant for, if only one is possible.
    pub fn only_column(&self) -> Option<GradebookColumn> {
        let all = self.columns();
        let with_points: Vec<&GradebookColumn> =
            all.iter().filter(|it| it.points.is_some()).collect();
        let is_blank =
            |it: &&GradebookColumn| self.cells(it.at).all(|cell| ["", "-"].contains(&cell));
        match (&with_points[..], &all[..], &all.iter().filter(is_blank).collect::<Vec<_>>()[..]) {
            ([only], ..) | ([], _, [only]) => Some((*only).clone()),
            ([], [only], _) => Some(only.clone()),
            _ => None,
        }
    }

    /// The one column whose heading starts with `start`, in any letter case.
    pub fn column(&self, start: &str) -> Result<GradebookColumn, Refusal> {
        let start = start.trim().to_lowercase();
        let mut found = self.columns();
        found.retain(|it| it.name.to_lowercase().starts_with(&start));
        if found.iter().any(|it| it.name.to_lowercase() == start) {
            found.retain(|it| it.name.to_lowercase() == start);
        }
        match &found[..] {
            [only] => Ok(only.clone()),
            [] => {
                refuse!("No column starts with “{}”. {}", excerpt(&start), listed(&self.columns()))
            }
            _ => refuse!("More than one column fits. {}", listed(&found)),
        }
    }

    /// The file, with each student's share of `points` in `column`. The cell of one who handed in
    /// nothing stays as it was.
    pub fn filled(&self, column: &GradebookColumn, points: f64, marks: &Marks) -> Vec<u8> {
        let delimiter = self.table.delimiter;
        let is_comma_number = |cell: &String| cell.contains(',') && number(cell).is_some();
        let has_commas = self.table.rows.iter().flat_map(|row| &row.cells).any(is_comma_number);
        let (mut filled, mut copied) = (Vec::new(), 0);
        for (&row, student) in self.rows.iter().zip(&marks.students) {
            let (Some(share), spans) = (student.share, &self.table.rows[row].spans) else {
                continue;
            };
            let mut cell = ((share * points * 100.0).round() / 100.0).to_string();
            if has_commas && cell.contains('.') {
                cell = format!("\"{}\"", cell.replace('.', ","));
            }
            // A row may end before the column.
            let end = spans.last().map_or(0, |last| last.end);
            let span = spans.get(column.at).cloned().unwrap_or(end..end);
            filled.extend(&self.bytes[copied..span.start]);
            filled.extend(vec![delimiter; (column.at + 1).saturating_sub(spans.len())]);
            filled.extend(cell.bytes());
            copied = span.end;
        }
        filled.extend(&self.bytes[copied..]);
        filled
    }
}

fn is_points_row(row: &SheetRow) -> bool {
    row.get(0).eq_ignore_ascii_case("Points Possible")
}

/// The number in `text`, if full marks can be that.
pub fn parse_full_marks(text: &str) -> Option<f64> {
    number(text).filter(|&points| points > 0.0)
}

fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn listed(columns: &[GradebookColumn]) -> String {
    let names: Vec<String> = columns.iter().map(|it| format!("“{}”", excerpt(&it.name))).collect();
    format!("Choose from {}.", names.join(", "))
}
