//! Other programs' notations for a board. A puzzle's start and its goal are both read with these.

pub mod rows;
pub mod shape;
pub mod tatham;

use super::Board;
use crate::text::{excerpt, plain};
use crate::{Params, Refusal, Size, refuse};

/// Whether `line` looks like a row of tiles.
pub fn is_tiles(line: &str) -> bool {
    rows::is_row(line, rows::tile)
}

/// Reads a goal: a game ID, or rows of tiles below any titles.
pub fn read_goal(text: &str, options: &Params) -> Result<Board, Refusal> {
    let text = plain(text)?;
    if let Some(id) = text.lines().find_map(tatham::id) {
        return tatham::read(id);
    }
    let lines = Vec::from_iter(text.lines().skip_while(|line| !is_tiles(line))).join("\n");
    let board = rows::board(lines.rsplit('=').next().unwrap_or_default(), options, &mut Vec::new());
    board.unwrap_or_else(|| {
        refuse!("“{}” isn't rows of tiles, such as 1 2 3/8 0 4/7 6 5.", excerpt(&text))
    })
}

/// A row a line.
pub fn write_rows(board: &Board) -> String {
    board.to_string().replace('/', "\n")
}

/// The numbers of rows and columns, and then a row a line.
pub fn write_sized(board: &Board) -> String {
    let Size { rows, cols } = board.size();
    format!("{rows} {cols}\n{}", write_rows(board))
}

/// The same, with only one number for a square.
pub fn write_princeton(board: &Board) -> String {
    let Size { rows, cols } = board.size();
    if rows == cols { format!("{rows}\n{}", write_rows(board)) } else { write_sized(board) }
}
