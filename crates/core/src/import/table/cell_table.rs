//! The lines that were chosen as a table, and the notices of what was left out.

use super::split::{TableRow, counts_from, grid, rows};
use crate::text::{excerpt, words};

/// The lines that may be a board, without their wrapping.
#[derive(Default)]
pub struct CellTable {
    pub text: String,
    /// Where each line begins in `text`, and its number in what the user gave.
    starts: Vec<(usize, usize)>,
    /// The line that names the columns, or nothing.
    pub heading: String,
    /// The number and the text of each line above, from the top down.
    pub titles: Vec<(usize, String)>,
    /// All that was taken off the table's own lines.
    pub wrapping: String,
    /// Whether some line has lost the spaces around it.
    pub is_trimmed: bool,
    pub(super) notices: Vec<String>,
}

impl CellTable {
    pub(super) fn push(&mut self, number: usize, line: &str) {
        if !self.starts.is_empty() {
            self.text.push('\n');
        }
        self.starts.push((self.text.len(), number));
        self.text += line;
    }

    /// The rows that have something in them.
    pub fn rows(&self) -> Vec<TableRow<'_>> {
        rows(&self.text).into_iter().map(|text| self.row(text)).collect()
    }

    /// Every line, blank ones too.
    pub fn lines(&self) -> Vec<TableRow<'_>> {
        self.text.split('\n').map(|text| self.row(text)).collect()
    }

    /// `text`, which is a part of this table's, as a row.
    pub fn row<'a>(&self, text: &'a str) -> TableRow<'a> {
        let first = words(text).next().unwrap_or(text);
        let at = first.as_ptr().addr() - self.text.as_ptr().addr();
        let after = self.starts.partition_point(|&(start, _)| start <= at);
        TableRow { text, line: after.checked_sub(1).map_or(0, |index| self.starts[index].1) }
    }

    pub(super) fn is_even(&self) -> bool {
        let shape = |row: &TableRow| match row.words()[..] {
            [run] => run.chars().count(),
            ref words => words.len(),
        };
        self.rows().chunk_by(|upper, lower| shape(upper) == shape(lower)).count() == 1
    }
}

/// `table` without a first column that numbers its rows, and whether that is sure to be one, since
/// the columns are numbered too.
pub(super) fn without_labels(table: &CellTable) -> Option<(CellTable, bool)> {
    let counts = |labels: &[&str]| counts_from(0, labels) || counts_from(1, labels);
    let rows = table.rows();
    let (top, below) = rows.split_first()?;
    let cells = |rows| grid(rows).filter(|all| all.iter().flatten().all(|it| !it.contains(' ')));
    let cells =
        |rows| cells(rows).unwrap_or_else(|| Vec::from_iter(rows.iter().map(TableRow::words)));
    let has_top =
        counts(&top.words()) && cells(below).iter().all(|row| row.len() == top.words().len() + 1);
    let rows = if has_top { below } else { &rows };
    let cells = cells(rows);
    let labels: Vec<&str> =
        cells.iter().map(|row| row.first().copied().unwrap_or_default()).collect();
    if !counts(&labels) || cells.iter().any(|row| row.len() < 2) || !table.heading.is_empty() {
        return None;
    }
    let (titles, wrapping) = (table.titles.clone(), table.wrapping.clone());
    let mut bare =
        CellTable { titles, wrapping, notices: table.notices.clone(), ..CellTable::default() };
    for (row, cells) in rows.iter().zip(&cells) {
        bare.push(row.line, &cells[1..].join("\t"));
    }
    let numbered = if has_top { "the rows and the columns" } else { "the rows" };
    bare.notices.push(format!("Skipped the numbers of {numbered}."));
    Some((bare, has_top))
}

/// The notices for what was left out above a board, and for what was left out elsewhere.
pub fn skipped(titles: &[(usize, String)], others: &[(usize, String)]) -> Vec<String> {
    const LISTED: usize = 20;
    let title = |(_, text): &(usize, String)| format!("Skipped the title “{}”.", excerpt(text));
    let other =
        |(line, text): &(usize, String)| format!("Skipped “{}” on line {line}.", excerpt(text));
    let all = titles.iter().map(title).chain(others.iter().map(other));
    let more = (titles.len() + others.len()).saturating_sub(LISTED);
    all.take(LISTED).chain((more > 0).then(|| format!("Skipped {more} more."))).collect()
}
