//! The course's console print-out: a character a cell, a space for an empty one, and no border.

use super::symbols::Symbols;
use crate::games::lightup::{Board, Field};
use crate::import::table::{TableRow, characters};
use crate::{Refusal, Size, refuse};

impl Board {
    /// The board as the course's class prints it, a row a line, with no line end after the last.
    pub fn to_console(&self) -> String {
        let line = |row: &[Field]| row.iter().map(|field| field.symbol()).collect::<String>();
        Vec::from_iter(self.fields().chunks(self.size().cols).map(line)).join("\n")
    }
}

/// A digit above 4 among other cells is a slip to point out; a number by itself is a title.
pub(super) fn begins(line: &str) -> bool {
    let is_row = line.bytes().all(|byte| b" BL".contains(&byte) || byte.is_ascii_digit());
    is_row && (line.contains([' ', 'B', 'L']) || line.bytes().all(|byte| byte <= b'4'))
}

/// The cells of a print-out, and what had to be done to find its size.
pub(super) fn symbols<'a>(
    lines: &[TableRow<'a>],
) -> Result<(Vec<Symbols<'a>>, Vec<String>), Refusal> {
    let length = |line: &TableRow| line.text.chars().count();
    let width = lines.iter().map(length).max().unwrap_or(0);
    let first = lines.iter().position(|line| length(line) > 0).unwrap_or(0);
    let last = lines.iter().rposition(|line| length(line) > 0).unwrap_or(0);
    let inner = lines.get(first..=last).unwrap_or_default();
    let mut notices = Vec::new();
    // Where an editor has cut the spaces off the lines' ends, only their number tells the size.
    let (rows, size) = if inner.iter().all(|line| length(line) == width)
        && (inner.len() == width
            || lines.len() < width
            || lines.len() == inner.len()
            || inner.iter().any(|line| line.text.ends_with(' ')))
    {
        (inner, Size::new(inner.len(), width))
    } else if lines.len() >= width {
        let rows = if inner.len() == width { inner } else { lines };
        let size = Size::new(rows.len(), rows.len());
        notices.push(format!("Short lines were filled with empty cells, which makes {size}."));
        (rows, size)
    } else {
        refuse!(
            "A console print-out needs lines of one length, or as many lines as its longest has \
             characters. This has {} lines of up to {width}.",
            lines.len()
        );
    };
    Board::check_size(size)?;
    let filled = |row: &TableRow<'a>| {
        let mut cells = characters(row.text);
        cells.resize(size.cols, " ");
        Symbols { line: row.line, cells }
    };
    Ok((rows.iter().map(filled).collect(), notices))
}
