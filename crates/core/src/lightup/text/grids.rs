//! Grids with a word for each cell: pzprv3 files and janko.at's.

use super::{is_number, puzzlink, reading, size};
use crate::lightup::{Board, Field, LightUp, Put};
use crate::text::{Text, excerpt, several};
use crate::{Reading, Refusal, Size, refuse};

/// A format's symbols for an empty cell, a block, a light and perhaps a mark.
type Symbols = &'static [&'static str];

const PZPRV3: Symbols = &[".", "-", "#", "+"];
const JANKO: Symbols = &["-", "x", "o"];

pub(super) fn begins_pzprv3(line: &str) -> bool {
    line.starts_with("pzprv3")
}

pub(super) fn read_pzprv3(text: &Text) -> Result<Reading, Refusal> {
    let lines = text.raw_lines().iter().skip_while(|line| line.text.is_empty());
    parse_pzprv3(&lines.map(|line| line.raw).collect::<Vec<_>>().join("/"))
}

/// Reads a file that has `/` for its line ends.
pub(super) fn parse_pzprv3(text: &str) -> Result<Reading, Refusal> {
    let lines: Vec<&str> = text.split('/').map(str::trim).filter(|line| !line.is_empty()).collect();
    let [_, kind, rows, cols, rest @ ..] = lines.as_slice() else {
        refuse!("The pzprv3 file is cut short: it needs the kind of puzzle, a height and a width.");
    };
    puzzlink::check_kind(kind)?;
    if rest.iter().any(|line| begins_pzprv3(line)) {
        return Err(several());
    }
    let size = size(rows, cols)?;
    // The editor's history and details may follow the board.
    read_rows(size, &rest[..size.rows.min(rest.len())], PZPRV3)
}

/// The rows and columns in a line of two numbers.
pub(super) fn janko_size(line: &str) -> Option<(&str, &str)> {
    line.split_once([' ', '\t']).filter(|(rows, cols)| is_number(rows) && is_number(cols.trim()))
}

pub(super) fn read_janko(text: &Text) -> Option<Result<Reading, Refusal>> {
    let (rows, cols) = janko_size(text.first())?;
    let lines: Vec<&str> = text.lines().skip(1).map(|line| line.text).collect();
    // A console print-out may begin with two numbers too.
    lines.iter().find(|line| JANKO.iter().any(|symbol| line.contains(symbol)))?;
    Some(size(rows, cols).and_then(|size| read_rows(size, &lines, JANKO)))
}

fn read_rows(size: Size, lines: &[&str], symbols: Symbols) -> Result<Reading, Refusal> {
    if lines.len() != size.rows {
        refuse!("The board should have {} rows, but has {}.", size.rows, lines.len());
    }
    let (mut fields, mut marks) = (Vec::new(), Vec::new());
    for (row, line) in lines.iter().enumerate() {
        let count = line.split_ascii_whitespace().count();
        if count != size.cols {
            refuse!("Row {} should have {} cells, but has {count}.", row + 1, size.cols);
        }
        for (col, word) in line.split_ascii_whitespace().enumerate() {
            let kind = symbols.iter().position(|symbol| word.eq_ignore_ascii_case(symbol));
            fields.push(match (kind, word.as_bytes()) {
                (Some(kind), _) => [Field::Empty, Field::Block, Field::Light, Field::Empty][kind],
                (None, [digit @ b'0'..=b'4']) => Field::Clue(digit - b'0'),
                _ => refuse!(
                    "The cell at {} is “{}”, but must be 0 to 4 or one of {}",
                    size.place(fields.len()),
                    excerpt(word),
                    symbols.join(" ")
                ),
            });
            if kind == Some(3) {
                marks.push((row, col));
            }
        }
    }
    let mut position = LightUp::new(Board::from_fields(size, fields)?);
    marks.into_iter().try_for_each(|(row, col)| position.put(Put::Mark, row, col))?;
    Ok(reading(&position, Vec::new()))
}
