//! The course's console print-out: a character a cell, a space for an empty one, and no border.

use super::reading;
use crate::lightup::{Board, Field, LightUp};
use crate::text::{Text, excerpt};
use crate::{Reading, Refusal, Size, refuse};

impl Board {
    /// The board as the course's class prints it, a row a line, with no line end after the last.
    pub fn to_console(&self) -> String {
        let mut text = String::new();
        for (cell, field) in self.fields().iter().enumerate() {
            if cell > 0 && cell % self.size().cols == 0 {
                text.push('\n');
            }
            text.push(field.symbol());
        }
        text
    }
}

/// A digit above 4 among other cells is a slip to point out; a number by itself is a title.
pub(super) fn begins(line: &str) -> bool {
    let is_row = line.bytes().all(|byte| b" BL".contains(&byte) || byte.is_ascii_digit());
    is_row && (line.contains([' ', 'B', 'L']) || line.bytes().all(|byte| byte <= b'4'))
}

pub(super) fn read(text: &Text) -> Option<Result<Reading, Refusal>> {
    let lines = text.raw_lines().iter().map(|line| line.raw);
    let lines: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with('#')).collect();
    // A colon belongs to a description that was wrapped after its size.
    (!lines.iter().any(|line| line.contains(':'))).then(|| read_lines(&lines))
}

fn read_lines(lines: &[&str]) -> Result<Reading, Refusal> {
    let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let first = lines.iter().position(|line| !line.is_empty()).unwrap_or(0);
    let last = lines.iter().rposition(|line| !line.is_empty()).unwrap_or(0);
    let inner = lines.get(first..=last).unwrap_or_default();
    let mut notices = Vec::new();
    // Where an editor has cut the spaces off the lines' ends, only their number tells the size.
    let (rows, size) = if inner.iter().all(|line| line.chars().count() == width)
        && (inner.len() == width
            || lines.len() < width
            || lines.len() == inner.len()
            || inner.iter().any(|line| line.ends_with(' ')))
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
    let mut fields = vec![Field::Empty; Board::check_size(size)?.area()];
    for (row, line) in rows.iter().enumerate() {
        for (symbol, cell) in line.chars().zip(row * size.cols..) {
            let Some(field) = Field::from_symbol(symbol) else {
                refuse!(
                    "The cell at {} is “{}”, but a print-out has only spaces, 0 to 4, B and L.",
                    size.place(cell),
                    excerpt(symbol.encode_utf8(&mut [0; 4]))
                );
            };
            fields[cell] = field;
        }
    }
    Ok(reading(&LightUp::new(Board::from_fields(size, fields)?), notices))
}
