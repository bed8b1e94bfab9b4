//! What the cells of a table mean in a set: whole pieces, or their sides.

use super::halves::{self, Half};
use super::{flat_size, has_piece, reading, size_of_rows};
use crate::pieces::{Board, GAME, Piece, PieceError, SIDES};
use crate::text::table::{Cells, Layout, Row, Table, grid};
use crate::text::{excerpt, words};
use crate::{Params, Reading, Refusal, Size, refuse};

const MOST_PIECES: usize = *SIDES.end() * *SIDES.end();

/// What a heading may call each side, clockwise from the top.
const HEADINGS: [[&str; 3]; 4] = [
    ["top", "north", "n"],
    ["right", "east", "e"],
    ["bottom", "south", "s"],
    ["left", "west", "w"],
];

pub(crate) static CELLS: Cells = Cells {
    game: &GAME,
    layout: Layout::Grid,
    example: "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1",
    limit: "There are more than 64 pieces, and the largest board is 8×8.",
    named: &[],
    tidy,
    is_cell: |word| has_piece(word) || halves::read(word).is_some(),
    is_row,
    is_heading: |line, _| columns(&Vec::from_iter(words(line))).is_some(),
    read,
};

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

fn read(table: &Table, options: &Params) -> Result<Reading, Refusal> {
    let has_slashes = table.text.contains('/') && !table.text.contains(['[', '(']);
    let mut rows = match has_slashes {
        true => table.text.split('/').map(|text| table.row(text)).collect(),
        false => table.rows(),
    };
    rows.retain(|row| !row.words().is_empty());
    let (mut notices, mut options) = (Vec::new(), options.clone());
    let stated = rows.first().and_then(Row::numbers).filter(|it| it.len() <= 2 && rows.len() > 1);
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
        return Err(Refusal::new(format!(
            "The size above the pieces isn't theirs, which is {size}."
        ))
        .placed(first));
    }
    let board = Board::new(size, all).map_err(|why| Refusal::from(why).placed(first))?;
    Ok(Reading { notices, ..reading(board, &options)? })
}

/// The pieces of each row, where each is one word.
fn whole_pieces(rows: &[Row]) -> Result<Vec<Vec<Piece>>, Refusal> {
    let mut number = 0;
    let mut piece = |row: &Row, word: &str| {
        number += 1;
        word.parse().map_err(|error| faulty_piece(number, word, error).at(row.line))
    };
    // Cleaning makes a dash of a bullet that was lost in decoding.
    rows.iter()
        .map(|row| {
            words(row.text).filter(|word| *word != "-").map(|word| piece(row, word)).collect()
        })
        .collect()
}

fn faulty_piece(number: usize, word: &str, error: PieceError) -> Refusal {
    Refusal::new(format!("In piece {number}, “{}”: {error}.", excerpt(word)))
}

/// The pieces of each row, where the sides stand apart or have other names.
fn from_sides(
    table: &Table,
    rows: &[Row],
    notices: &mut Vec<String>,
) -> Result<Vec<Vec<Piece>>, Refusal> {
    // A name may have a space in it, where more than spaces divides the cells.
    let is_one = |cell: &&str| !cell.contains(' ') || halves::named(cell).is_some();
    let divided = grid(rows).filter(|all| all.iter().flatten().all(is_one));
    let mut cells = divided.unwrap_or_else(|| rows.iter().map(Row::words).collect());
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
            let fault = || {
                Refusal::new(format!(
                    "In piece {}, “{}” isn't half of a picture.",
                    all.len() / 4 + 1,
                    excerpt(cell)
                ))
            };
            let sides = halves::read(cell).ok_or_else(|| fault().at(row.line))?;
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
