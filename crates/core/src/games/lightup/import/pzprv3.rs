//! The files of puzz.link's editor, with a word for each cell.

use super::progress::reading;
use crate::games::lightup::description::size;
use crate::games::lightup::{Board, CellContent, Field, LightUp};
use crate::import::several;
use crate::text::{CleanText, excerpt};
use crate::{ImportedBoard, Refusal, refuse};

pub(super) fn begins(line: &str) -> bool {
    line.starts_with("pzprv3")
}

pub(super) fn read(text: &CleanText) -> Result<ImportedBoard, Refusal> {
    let lines = text.all.iter().skip_while(|line| line.text.is_empty());
    parse(&lines.map(|line| line.raw).collect::<Vec<_>>().join("/"))
}

/// Reads a file that has `/` for its line ends.
pub(super) fn parse(text: &str) -> Result<ImportedBoard, Refusal> {
    let lines: Vec<&str> = text.split('/').map(str::trim).filter(|line| !line.is_empty()).collect();
    let [_, kind, rows, cols, rest @ ..] = lines.as_slice() else {
        refuse!("The pzprv3 file is cut short: it needs the kind of puzzle, a height and a width.");
    };
    check_kind(kind)?;
    if rest.iter().any(|line| begins(line)) {
        return Err(several());
    }
    let size = size(rows, cols)?;
    // The editor's history and details may follow the board.
    let lines = &rest[..size.rows.min(rest.len())];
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
            fields.push(match word.as_bytes() {
                b"." | b"+" => Field::Empty,
                b"-" => Field::Block,
                b"#" => Field::Light,
                [digit @ b'0'..=b'4'] => Field::Clue(digit - b'0'),
                _ => refuse!(
                    "The cell at {} is “{}”, but must be 0 to 4 or one of . - # +",
                    size.place(fields.len()),
                    excerpt(word)
                ),
            });
            if word == "+" {
                marks.push((row, col));
            }
        }
    }
    let mut position = LightUp::new(Board::from_fields(size, fields)?);
    marks.into_iter().try_for_each(|(row, col)| position.put(CellContent::Mark, row, col))?;
    Ok(reading(&position, Vec::new()))
}

/// Refuses the name of another kind of puzzle.
pub(super) fn check_kind(kind: &str) -> Result<(), Refusal> {
    let name = kind.trim().trim_end_matches("_edit").trim_end_matches("_play");
    if !matches!(name, "akari" | "lightup" | "bijutsukan") {
        refuse!("This is a “{}” puzzle, not Light Up.", excerpt(name));
    }
    Ok(())
}
