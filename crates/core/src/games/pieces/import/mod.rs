//! Finding a set in any text. The cells of a table are whole pieces, or their sides.

mod halves;

use super::{Board, Piece, Pieces, SIDES};
use crate::import::Importer;
use crate::import::table::{CellTable, Cells, Layout, TableRow, grid};
use crate::text::{excerpt, words};
use crate::{ImportedBoard, Params, Refusal, Size, refuse};
use halves::Half;

const MOST_PIECES: usize = *SIDES.end() * *SIDES.end();

/// What a heading may call each side, clockwise from the top.
const HEADINGS: [[&str; 3]; 4] = [
    ["top", "north", "n"],
    ["right", "east", "e"],
    ["bottom", "south", "s"],
    ["left", "west", "w"],
];

pub(super) static CELLS: Cells = Cells {
    layout: Layout::Grid,
    limit: "There are more than 64 pieces, and the largest board is 8×8.",
    tidy,
    is_cell: |word| has_piece(word) || halves::read(word).is_some(),
    is_row,
    is_heading: |line, _| columns(&Vec::from_iter(words(line))).is_some(),
    read,
};

pub(super) static IMPORTER: Importer = Importer {
    read_bare: |text, options| Some(reading(text.parse().ok()?, options)),
    named: &[],
    cells: &CELLS,
    example: "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1",
};

impl Board {
    /// Reads a set as [`Game::import`](crate::Game::import) does. A plain list takes the `shape`.
    pub fn import(text: &str, shape: Option<Size>) -> Result<Self, Refusal> {
        let options = shape.map(Size::to_options).unwrap_or_default();
        Ok(IMPORTER.read(text, &options)?.start.of::<Pieces>().board().clone())
    }
}

fn is_row(line: &str) -> bool {
    let is_side = |cell: &&str| halves::named(cell.trim()).is_some();
    let divided = line.split([',', ';', '\t']).filter(is_side).count();
    has_piece(line) || divided.max(words(line).filter(is_side).count()) >= 3
}

/// A bullet within a line divides pieces, and a slash beside the name of a half ends no row.
fn tidy(line: &str) -> String {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let line = line.replace('•', " ").replace(" - ", "   ");
    let joint = |(at, c): (usize, char)| {
        let before = || line[..at].rsplit(|c| !is_letter(c)).next().and_then(halves::mark);
        let after = || line[at + 1..].split(|c| !is_letter(c)).next().and_then(halves::mark);
        if c == '/' && (after().is_some() || before().is_some()) { '_' } else { c }
    };
    line.char_indices().map(joint).collect()
}

/// Where each side is among the `names` of a heading.
fn columns(names: &[&str]) -> Option<Vec<usize>> {
    let place = |side: &[&str; 3]| {
        names.iter().position(|name| side.iter().any(|it| name.eq_ignore_ascii_case(it)))
    };
    HEADINGS.iter().map(place).collect()
}

fn read(table: &CellTable, options: &Params) -> Result<ImportedBoard, Refusal> {
    let has_slashes = table.text.contains('/') && !table.text.contains(['[', '(']);
    let mut rows = match has_slashes {
        true => table.text.split('/').map(|text| table.row(text)).collect(),
        false => table.rows(),
    };
    rows.retain(|row| !row.words().is_empty());
    let (mut notices, mut options) = (Vec::new(), options.clone());
    let stated =
        rows.first().and_then(TableRow::numbers).filter(|it| it.len() <= 2 && rows.len() > 1);
    if stated.is_some() {
        notices.push(format!("“{}” was taken for the size.", excerpt(rows.remove(0).text.trim())));
    }
    let first = rows.first().map(|row| row.line);
    let pieces = match has_piece(&table.text)
        || !words(&table.text).any(CELLS.is_cell) && !is_row(&table.text)
    {
        true => whole_pieces(&rows),
        false => from_sides(table, &rows, &mut notices),
    };
    let pieces = pieces.map_err(|why| why.clone().placed(why.line.or(first)))?;
    let all = pieces.concat();
    if all.len() > MOST_PIECES {
        refuse!("{}", CELLS.limit);
    }
    if let Some(&[height, width]) = stated.as_deref() {
        options = options.and(&Size::new(height, width).to_options());
    }
    let size = match pieces.len() <= 1 || !has_slashes && pieces.len() == all.len() {
        true => flat_size(all.len(), &options).map_err(|why| why.placed(first))?,
        false => size_of_rows(&pieces)
            .map_err(|why| why.clone().placed(why.line.map(|at| rows[at].line)))?,
    };
    let fits = |numbers: &Vec<usize>| {
        numbers.iter().try_fold(1, |all: usize, &it| all.checked_mul(it)) == Some(all.len())
            || numbers[..] == [size.rows]
    };
    if !stated.as_ref().is_none_or(fits) {
        let message = format!("The size above the pieces isn't theirs, which is {size}.");
        return Err(Refusal::new(message).placed(first));
    }
    let board = Board::new(size, all).map_err(|why| why.placed(first))?;
    Ok(ImportedBoard { notices, ..reading(board, &options)? })
}

/// The pieces of each row, where each is one word.
fn whole_pieces(rows: &[TableRow]) -> Result<Vec<Vec<Piece>>, Refusal> {
    let mut number = 0;
    let mut piece = |row: &TableRow, word: &str| {
        number += 1;
        let fault = |error| format!("In piece {number}, “{}”: {error}.", excerpt(word));
        word.parse().map_err(|error| Refusal::new(fault(error)).at(row.line))
    };
    // A dash may stand between pieces.
    let pieces =
        |row: &TableRow| words(row.text).filter(|it| *it != "-").map(|it| piece(row, it)).collect();
    rows.iter().map(pieces).collect()
}

/// The pieces of each row, where the sides stand apart or have other names.
fn from_sides(
    table: &CellTable,
    rows: &[TableRow],
    notices: &mut Vec<String>,
) -> Result<Vec<Vec<Piece>>, Refusal> {
    // A name may have a space in it, where more than spaces divides the cells.
    let is_one = |cell: &&str| !cell.contains(' ') || halves::named(cell).is_some();
    let divided = grid(rows).filter(|all| all.iter().flatten().all(is_one));
    let mut cells = divided.unwrap_or_else(|| rows.iter().map(TableRow::words).collect());
    cells.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    let names: Vec<&str> = words(&table.heading).collect();
    let has_ids = cells.iter().all(|row| {
        row.len() == 5
            || row.len() == 2
                && halves::read(row[1]).is_some_and(|it| it.len() == 4)
                && row[0].len() != 4
    });
    if let Some(columns) = columns(&names) {
        for row in cells.iter_mut().filter(|row| row.len() >= names.len()) {
            let ids = row.len() - names.len();
            *row = columns.iter().map(|&at| row[ids + at]).collect();
        }
    } else if has_ids {
        cells.iter_mut().for_each(|row| drop(row.drain(..1)));
    }
    if has_ids {
        notices.push("Skipped the pieces' names.".into());
    }

    let (mut all, mut widths): (Vec<Half>, Vec<usize>) = (Vec::new(), Vec::new());
    for (row, cells) in rows.iter().zip(cells) {
        let before = all.len();
        for cell in cells {
            let Some(sides) = halves::read(cell) else {
                let (number, cell) = (all.len() / 4 + 1, excerpt(cell));
                let message = format!("In piece {number}, “{cell}” isn't half of a picture.");
                return Err(Refusal::new(message).at(row.line));
            };
            all.extend(sides);
        }
        let count = all.len() - before;
        if count % 4 != 0 {
            return Err(Refusal::new(format!("A piece has four sides, but this row has {count}."))
                .at(row.line));
        }
        widths.push(count / 4);
    }
    let (sides, notice) = halves::sides(&all)?;
    notices.extend(notice);
    let mut pieces = sides.as_chunks().0.iter().copied().map(Piece);
    Ok(widths.into_iter().map(|width| pieces.by_ref().take(width).collect()).collect())
}

/// Two sides are enough, so that a mistyped piece isn't skipped as a title.
fn has_piece(line: &str) -> bool {
    let is_side = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    words(line).any(|word| word.as_bytes().windows(2).filter(is_side).count() >= 2)
}

fn reading(board: Board, options: &Params) -> Result<ImportedBoard, Refusal> {
    Ok(ImportedBoard::new(Pieces::with_options(board, options)?))
}

/// A refusal is at the row's index.
fn size_of_rows(rows: &[Vec<Piece>]) -> Result<Size, Refusal> {
    let width = rows[0].len();
    let Some(index) = rows.iter().position(|row| row.len() != width) else {
        return Ok(Size::new(rows.len(), width));
    };
    let (number, other) = (index + 1, rows[index].len());
    let message =
        format!("The rows differ in length: row 1 has {width} and row {number} has {other}.");
    Err(Refusal::new(message).at(index))
}

/// The shape of a list without rows: what the options say, or else a square.
fn flat_size(count: usize, options: &Params) -> Result<Size, Refusal> {
    let side = count.isqrt();
    Ok(match (options.number("rows", SIDES)?, options.number("cols", SIDES)?) {
        (Some(rows), Some(cols)) => Size::new(rows, cols),
        (Some(rows), None) => Size::new(rows, count.div_ceil(rows)),
        (None, Some(cols)) => Size::new(count.div_ceil(cols), cols),
        (None, None) if side * side == count => Size::new(side, side),
        (None, None) => refuse!(
            "{count} pieces make no square: it takes {} or {}. For a rectangle, end each row \
             with “/”.",
            side * side,
            (side + 1) * (side + 1)
        ),
    })
}
