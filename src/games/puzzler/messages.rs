//! What the status line says.

use ninefold_core::play::Play;
use ninefold_core::puzzler::{Puzzler, Removal};

use crate::format::count;
use crate::speech::listed;
use crate::view::ShownHint;

/// The marbles that `removal` takes.
pub fn group_of(puzzler: &Puzzler, removal: Removal) -> Vec<usize> {
    let board = puzzler.board();
    let cell = board.size().cell(removal.row, removal.col);
    cell.map(|cell| board.group(cell)).unwrap_or_default()
}

pub fn points(points: i32) -> String {
    count(points as usize, "point", "points")
}

pub fn narrate(before: &Puzzler, after: &Puzzler, removals: &[Removal]) -> String {
    let left = after.board().marbles();
    let gain = points(after.earned() - before.earned());
    let motion = if let [removal] = removals { motion(before, *removal) } else { String::new() };
    format!("Removed {} for {gain}. {motion}{left} left.", before.board().marbles() - left)
}

/// In which columns marbles fell, and whether any closed up sideways.
fn motion(before: &Puzzler, removal: Removal) -> String {
    let size = before.board().size();
    let (mut fell, mut shifted) = (vec![0; size.cols], 0);
    for (cell, origin) in before.origins_without(&group_of(before, removal)).into_iter().enumerate()
    {
        let (to, from) = (size.row_col(cell), size.row_col(origin.unwrap_or(cell)));
        fell[to.1] += usize::from(to.0 != from.0);
        shifted += usize::from(to.1 != from.1);
    }
    let cols: Vec<usize> = (1..=size.cols).filter(|col| fell[col - 1] > 0).collect();
    let all: usize = fell.iter().sum();
    let fallen = match cols[..] {
        [] => String::new(),
        [col] => format!("{all} fell in column {col}. "),
        _ => format!("{all} fell in columns {}. ", listed(&cols)),
    };
    if shifted == 0 { fallen } else { format!("{fallen}{shifted} closed up sideways. ") }
}

pub fn hint(puzzler: &Puzzler, next: Removal) -> ShownHint {
    let cells = group_of(puzzler, next);
    let place = puzzler.board().size().place(cells.first().copied().unwrap_or_default());
    let message = format!("Hint: remove the group of {} at {place}.", cells.len());
    ShownHint { message, cells, moves: puzzler.write_move(next), ..ShownHint::default() }
}
