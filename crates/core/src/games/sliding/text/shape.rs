//! From rows of numbers to a board, whose size may be stated, asked for or implied.

use crate::games::sliding::{Board, BoardError, SIDES};
use crate::import::several;
use crate::{Params, Refusal, Size, refuse};

/// A refusal is at the index of the row that is at fault.
pub fn board(
    rows: &[Vec<usize>],
    options: &Params,
    notices: &mut Vec<String>,
) -> Result<Board, Refusal> {
    let asked = (options.number("rows", SIDES)?, options.number("cols", SIDES)?);
    let all = rows.concat();
    if all.is_empty() {
        refuse!("There is no board: the text has no tiles.");
    }
    if is_several(&all) {
        return Err(several());
    }
    let is_flat = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    let (size, tiles) = if is_flat {
        flat(&all, asked).map_err(|why| why.at(0))?
    } else if let Some(size) = stated_size(rows) {
        Board::check_size(size).map_err(|why| Refusal::from(why).at(0))?;
        if rows.len() > 2 {
            check_lengths(rows, 1, size.cols)?;
        }
        (size, &all[rows[0].len()..])
    } else {
        let cols = usual_length(rows);
        check_lengths(rows, 0, cols)?;
        (Size::new(rows.len(), cols), &all[..])
    };
    let board = Board::new(size, tiles).map_err(|error| {
        let row = match error {
            BoardError::Repeated { twice: tile, .. } | BoardError::NoSuchTile(_, tile) => {
                rows.iter().rposition(|row| row.contains(&tile))
            }
            _ => None,
        };
        Refusal::from(error).at(row.unwrap_or(0))
    })?;
    if size != Size::new(asked.0.unwrap_or(size.rows), asked.1.unwrap_or(size.cols)) {
        notices
            .push(format!("The board is {size} as written; rows and cols shape only a flat list."));
    }
    Ok(board)
}

/// Whether the numbers are those of two or more boards: several gaps, and each tile as often.
fn is_several(all: &[usize]) -> bool {
    let count = |tile: usize| all.iter().filter(|&&other| other == tile).count();
    let top = all.iter().copied().max().unwrap_or(0);
    count(0) > 1 && (3..all.len()).contains(&top) && (1..=top).all(|tile| count(tile) >= count(0))
}

/// The size on the first line: one number for a square, or rows and columns.
fn stated_size(rows: &[Vec<usize>]) -> Option<Size> {
    let rest = rows[1..].concat();
    match rows[0][..] {
        [side] => Some(Size::new(side, side)),
        // Two numbers may also be the first row of a narrow board, whose tiles go higher.
        [height, width] if height.checked_mul(width) == Some(rest.len()) => {
            let size = Size::new(height, width);
            rest.iter().all(|&tile| tile < size.area()).then_some(size)
        }
        _ => None,
    }
}

/// The size and the tiles of a list without rows.
fn flat(all: &[usize], asked: (Option<usize>, Option<usize>)) -> Result<(Size, &[usize]), Refusal> {
    let (count, side) = (all.len(), all.len().isqrt());
    let size = match asked {
        _ if count == side * side + 1 && all[0] == side && all[1..].contains(&side) => {
            return Ok((Size::new(side, side), &all[1..]));
        }
        (Some(rows), Some(cols)) => Size::new(rows, cols),
        (Some(rows), None) => Size::new(rows, count.div_ceil(rows)),
        (None, Some(cols)) => Size::new(count.div_ceil(cols), cols),
        _ if count == side * side => Size::new(side, side),
        _ if count + 1 == (side + 1).pow(2) && !all.contains(&0) => {
            refuse!("The {count} numbers have no gap among them. Write it as 0.")
        }
        _ if count > SIDES.end().pow(2) => {
            refuse!("There are {count} numbers, but a board has at most 16 rows and 16 columns.")
        }
        _ => refuse!("{count} numbers make no square. End each row with /, or give rows and cols."),
    };
    Ok((size, all))
}

/// The length that the rows should have had, so that the right one is blamed.
fn usual_length(rows: &[Vec<usize>]) -> usize {
    let votes = |length: usize| rows.iter().filter(|row| row.len() == length).count();
    rows.iter().rev().map(Vec::len).max_by_key(|&length| votes(length)).unwrap_or(0)
}

/// Checks the rows below the `first`.
fn check_lengths(rows: &[Vec<usize>], first: usize, cols: usize) -> Result<(), Refusal> {
    let Some(index) = rows[first..].iter().position(|row| row.len() != cols) else { return Ok(()) };
    let (number, length) = (index + 1, rows[first + index].len());
    let message =
        format!("The rows should have {cols} numbers each, but row {number} has {length}.");
    Err(Refusal::new(message).at(first + index))
}
