//! What the status line says.

use ninefold_core::play::Play;
use ninefold_core::puzzler::{Puzzler, Removal};

use crate::session::Hint;
use crate::words::count;

/// The marbles that `removal` takes.
pub fn group_of(puzzler: &Puzzler, removal: Removal) -> Vec<usize> {
    let board = puzzler.board();
    let cell = board.size().cell(removal.row, removal.col);
    cell.map(|cell| board.group(cell)).unwrap_or_default()
}

pub fn points(points: i32) -> String {
    count(points as usize, "point", "points")
}

pub fn narrate(before: &Puzzler, after: &Puzzler, _: &[Removal]) -> String {
    let left = after.board().marbles();
    let gain = points(after.earned() - before.earned());
    format!("Removed {} for {gain}. {left} left.", before.board().marbles() - left)
}

pub fn hint(puzzler: &Puzzler, next: Removal) -> Hint {
    let cells = group_of(puzzler, next);
    let place = puzzler.board().size().place(cells.first().copied().unwrap_or_default());
    let message = format!("Hint: remove the group of {} at {place}.", cells.len());
    Hint { message, cells, moves: puzzler.write_move(next), ..Hint::default() }
}
