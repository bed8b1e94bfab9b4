//! Finding a table of cells inside whatever wraps it, for every game.
//!
//! [`wrapping`] takes the wrapping off each line, [`extent`] chooses the lines, and [`split`] divides
//! them into rows and cells. A game's [`Cells`] then says what those mean. Whatever is left out, and
//! could have been part of a board, is named in a notice.

mod extent;
mod markup;
mod split;
mod wrapping;

pub(crate) use markup::{is_rule, unboxed};
pub(crate) use split::{TableRow, aligned, characters, counts_from, fields, grid, rows, whole};
pub(crate) use wrapping::{is_closing, unlabelled};

use crate::text::{TextLine, excerpt, words};
use crate::{ImportedBoard, Params, Refusal};

/// How a game's cells are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// In rows of one length.
    Grid,
    /// The same, but a space or a dash may be a cell too.
    Drawing,
    /// One after another, so that no shape shows when one is missing.
    List,
}

/// What a game's cells look like, and what they mean.
pub(crate) struct Cells {
    pub layout: Layout,
    /// The refusal of far too many cells.
    pub limit: &'static str,
    /// Rewrites what only this game writes in a line.
    pub tidy: fn(line: &str) -> String,
    /// Whether a word is a cell, or a run of cells.
    pub is_cell: fn(word: &str) -> bool,
    /// Whether a line is surely a row, even a faulty one.
    pub is_row: fn(line: &str) -> bool,
    /// Whether a line names the columns, given the line below it.
    pub is_heading: fn(line: &str, below: &str) -> bool,
    pub read: fn(&CellTable, options: &Params) -> Result<ImportedBoard, Refusal>,
}

/// The lines that may be a board, without their wrapping.
#[derive(Default)]
pub(crate) struct CellTable {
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
    notices: Vec<String>,
}

impl CellTable {
    fn push(&mut self, number: usize, line: &str) {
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

    fn is_even(&self) -> bool {
        let shape = |row: &TableRow| match row.words()[..] {
            [run] => run.chars().count(),
            ref words => words.len(),
        };
        self.rows().chunk_by(|upper, lower| shape(upper) == shape(lower)).count() == 1
    }
}

/// Reads the first of the tables that `lines` may hold which makes a board.
pub(super) fn read(
    cells: &Cells,
    lines: &[TextLine],
    options: &Params,
) -> Result<ImportedBoard, Refusal> {
    let mut refusals = Vec::new();
    for parts in wrapping::of(cells, lines)? {
        for table in extent::tables(cells, &parts) {
            let table = table?;
            let unlabelled = split::without_labels(&table);
            let tables = match &unlabelled {
                Some((bare, true)) => [Some(bare), Some(&table)],
                Some((bare, false)) => [Some(&table), Some(bare)],
                None => [Some(&table), None],
            };
            for (order, table) in tables.into_iter().flatten().enumerate() {
                match (cells.read)(table, options) {
                    Ok(mut reading) => {
                        reading.notices.splice(..0, table.notices.iter().cloned());
                        return Ok(reading);
                    }
                    Err(refusal) if refusal.is_final => return Err(refusal),
                    Err(refusal) if order == 0 => {
                        let title = table.titles.first().map(|(_, title)| title.as_str());
                        refusals.push((table.is_even(), blaming(title, refusal)));
                    }
                    Err(_) => {}
                }
            }
        }
    }
    // Rows of one length show that the table was found, and so the true fault.
    let best = refusals.into_iter().min_by_key(|&(is_even, _)| !is_even);
    Err(best.map_or_else(|| Refusal::new("There is no board: the text is empty."), |(_, it)| it))
}

/// The title may really be a mistyped first row, and so the cause of a refusal.
pub(super) fn blaming(title: Option<&str>, refusal: Refusal) -> Refusal {
    match title {
        Some(title) => refusal.and(&format!("“{}” was taken for a title.", excerpt(title))),
        None => refusal,
    }
}

/// The notices for what was left out above a board, and for what was left out elsewhere.
pub(super) fn skipped(titles: &[(usize, String)], others: &[(usize, String)]) -> Vec<String> {
    const LISTED: usize = 20;
    let title = |(_, text): &(usize, String)| format!("Skipped the title “{}”.", excerpt(text));
    let other =
        |(line, text): &(usize, String)| format!("Skipped “{}” on line {line}.", excerpt(text));
    let all = titles.iter().map(title).chain(others.iter().map(other));
    let more = (titles.len() + others.len()).saturating_sub(LISTED);
    all.take(LISTED).chain((more > 0).then(|| format!("Skipped {more} more."))).collect()
}
