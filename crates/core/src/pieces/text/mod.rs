//! The forms in which sets of pieces are written.

mod cells;
mod halves;

pub(crate) use cells::CELLS;

use super::{Board, Piece, Pieces, SIDES};
use crate::play::typed;
use crate::text::{Format, words};
use crate::{Params, Reading, Refusal, Size, refuse};

pub(super) static FORMATS: &[Format] =
    &[Format::table("ninefold", has_piece, Some(|position| position.to_string()))];

impl Board {
    /// Reads a set as [`Game::read`](crate::Game::read) does. A plain list takes the `shape`.
    pub fn read(text: &str, shape: Option<Size>) -> Result<Self, Refusal> {
        let options = shape.map(Size::to_options).unwrap_or_default();
        let reading = super::GAME.read(text, &options)?;
        Ok(typed::<Pieces>(&*reading.start)?.board().clone())
    }
}

/// Two sides are enough, so that a mistyped piece isn't skipped as a title.
fn has_piece(line: &str) -> bool {
    let is_side = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    words(line).any(|word| word.as_bytes().windows(2).filter(is_side).count() >= 2)
}

/// Reads rows of pieces as Ninefold writes them.
pub(super) fn read_own(text: &str, options: &Params) -> Option<Result<Reading, Refusal>> {
    let row = |row: &str| row.split(' ').map(|word| word.parse().ok()).collect();
    let rows: Vec<Vec<Piece>> = text.split('/').map(row).collect::<Option<_>>()?;
    let size = size_of_rows(&rows).ok()?;
    Some(reading(Board::new(size, rows.concat()).ok()?, options))
}

fn reading(board: Board, options: &Params) -> Result<Reading, Refusal> {
    Ok(Reading::new(Pieces::with_options(board, options)?))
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
