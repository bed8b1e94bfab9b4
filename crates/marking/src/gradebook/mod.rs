//! A gradebook's own export: the class list, and the columns that marks can go into.

mod target;

use encoding_rs::UTF_8;
use ninefold_core::text::{decode, encoding, excerpt};
use ninefold_core::{Refusal, refuse};

use crate::class_list::{ClassList, Student};
use crate::export::check_size;
use crate::spreadsheet::{PersonColumns, SheetRow, Spreadsheet, participant};
pub use target::{Change, Target};

/// What stands before full marks in a heading of Blackboard's, and of Brightspace's.
const BEFORE_POINTS: [&str; 3] = ["Total Pts: up to ", "Total Pts: ", "MaxPoints:"];

/// What platforms write into a cell that has no mark yet.
const NO_MARK: [&str; 4] = ["", "-", "Needs Grading", "In Progress"];

/// A CSV file with a row for each student.
pub struct Gradebook {
    bytes: Vec<u8>,
    delimiter: u8,
    heading: SheetRow,
    /// Canvas has full marks in a row of their own.
    points_row: Option<SheetRow>,
    /// The students' rows, in the order of the class list.
    rows: Vec<SheetRow>,
    people: PersonColumns,
    class: ClassList,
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
        table.check_quotes(&bytes)?;
        let Some(at) = table.heading() else { refuse!("A gradebook needs a row of headings.") };
        let (heading, body) = (table.rows[at].clone(), &table.rows[at + 1..]);
        let (points_rows, mut rows): (Vec<&SheetRow>, Vec<&SheetRow>) =
            body.iter().partition(|row| row.get(0).eq_ignore_ascii_case("Points Possible"));
        let people = PersonColumns::of(Some(&heading), &rows);
        rows.retain(|row| !people.label(row).is_empty());
        if rows.is_empty() {
            refuse!("A gradebook needs a column of names, ids, logins or email addresses.");
        }
        let mut book = Self {
            delimiter: table.delimiter,
            points_row: points_rows.first().copied().cloned(),
            rows: rows.into_iter().cloned().collect(),
            class: ClassList::default(),
            bytes,
            heading,
            people,
        };
        book.class = book.list_students();
        Ok(book)
    }

    fn list_students(&self) -> ClassList {
        let mut class = ClassList::default();
        class.is_gradebook = true;
        let columns = 0..self.heading.cells.len();
        class.id_columns = columns.filter(|&at| self.has_ids(at)).collect();
        class.canvas_column = class
            .id_columns
            .iter()
            .copied()
            .find(|&at| self.heading.get(at).eq_ignore_ascii_case("ID"));
        for row in &self.rows {
            let ids =
                self.people.ids(row).into_iter().filter(|it| class.id_columns.contains(&it.0));
            let number = participant(row.get(0)).filter(|_| self.people.is_worksheet);
            let student = Student {
                label: self.people.label(row),
                name: self.people.name(row),
                ids: ids.map(|(column, id)| (column, id.into())).collect(),
                participant: number.map(|(_, number)| number.into()),
                group: self.people.group(row),
            };
            class.add(student);
        }
        class
    }

    fn has_ids(&self, column: usize) -> bool {
        let PersonColumns { ids, headed_ids, is_worksheet, .. } = &self.people;
        *is_worksheet && column == 0
            || (ids.contains(&column) || headed_ids.contains(&column))
                && self.points(column).is_none()
    }

    /// Its students.
    pub fn class(&self) -> &ClassList {
        &self.class
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.get(column))
    }

    /// Every column that has a heading.
    pub fn columns(&self) -> Vec<GradebookColumn> {
        let column =
            |at| GradebookColumn { at, name: self.heading.get(at).into(), points: self.points(at) };
        (0..self.heading.cells.len()).map(column).filter(|it| !it.name.is_empty()).collect()
    }

    fn points(&self, column: usize) -> Option<f64> {
        let title = self.heading.get(column);
        if let Some((_, rest)) = BEFORE_POINTS.iter().find_map(|it| title.split_once(it)) {
            return parse_full_marks(rest.split([' ', '>', ']']).next()?);
        } else if let Some(row) = &self.points_row {
            return parse_full_marks(row.get(column));
        }
        // Moodle's worksheet has them in the next column.
        let first = self.cells(column + 1).next().filter(|_| self.people.is_worksheet)?;
        let is_same = self.cells(column + 1).all(|cell| cell == first);
        parse_full_marks(first).filter(|_| is_same && self.has_marks(column))
    }

    /// Whether most of the cells of `column` are marks, or wait for one.
    fn has_marks(&self, column: usize) -> bool {
        let is_mark = |cell: &&str| NO_MARK.contains(cell) || number(cell).is_some();
        2 * self.cells(column).filter(is_mark).count() >= self.rows.len()
    }

    /// The columns that look as if they were meant for marks.
    fn mark_columns(&self) -> Vec<GradebookColumn> {
        let is_for_marks = |it: &GradebookColumn| {
            it.points.is_some() || !self.class.id_columns.contains(&it.at) && self.has_marks(it.at)
        };
        self.columns().into_iter().filter(is_for_marks).collect()
    }

    /// The column that marks must be meant for, if only one is possible.
    pub fn only_column(&self) -> Option<GradebookColumn> {
        let mut found = self.mark_columns();
        if found.iter().any(|it| it.points.is_some()) {
            found.retain(|it| it.points.is_some());
        }
        found.pop().filter(|_| found.is_empty())
    }

    /// A sentence that lists the columns to choose from.
    pub fn choices(&self) -> String {
        listed(&self.columns())
    }

    /// The one column whose heading is `start` or starts with it, in any letter case. One for marks
    /// goes before one for people.
    pub fn column(&self, start: &str) -> Result<GradebookColumn, Refusal> {
        let start = start.trim().to_lowercase();
        let (all, for_marks) = (self.columns(), self.mark_columns());
        let is_whole = |it: &&GradebookColumn| it.name.to_lowercase() == start;
        let starts = |it: &&GradebookColumn| it.name.to_lowercase().starts_with(&start);
        let tries: [Vec<&GradebookColumn>; 3] = [
            all.iter().filter(is_whole).collect(),
            for_marks.iter().filter(starts).collect(),
            all.iter().filter(starts).collect(),
        ];
        match tries.iter().find(|found| !found.is_empty()).map(Vec::as_slice) {
            Some(&[only]) => Ok(only.clone()),
            Some(found) => refuse!("More than one column fits. {}", listed(found.iter().copied())),
            None => refuse!("No column starts with “{}”. {}", excerpt(&start), self.choices()),
        }
    }
}

/// The number in `text`, if full marks can be that.
pub fn parse_full_marks(text: &str) -> Option<f64> {
    number(text).filter(|&points| points > 0.0)
}

/// The number in `text`, if a mark can be that.
pub fn parse_mark(text: &str) -> Option<f64> {
    number(text).filter(|&mark| mark >= 0.0)
}

/// The number in `cell`, with either decimal sign. `1,250` may be two numbers, and so is none.
fn number(cell: &str) -> Option<f64> {
    let is_ambiguous = cell.trim().split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
    cell.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite() && !is_ambiguous)
}

fn listed<'a>(columns: impl IntoIterator<Item = &'a GradebookColumn>) -> String {
    let names = columns.into_iter().map(|it| format!("“{}”", excerpt(&it.name)));
    format!("Choose from {}.", names.collect::<Vec<_>>().join(", "))
}
