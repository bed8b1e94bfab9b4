//! What the status line says.

use ninefold_core::play::Play;
use ninefold_core::puzzler::{Puzzler, Removal};
use ninefold_language::{place, sentences, series, t};

use crate::view::ShownHint;

/// The marbles that `removal` takes.
pub fn group_of(puzzler: &Puzzler, removal: Removal) -> Vec<usize> {
    let board = puzzler.board();
    let cell = board.size().cell(removal.row, removal.col);
    cell.map(|cell| board.group(cell)).unwrap_or_default()
}

pub fn narrate(before: &Puzzler, after: &Puzzler, removals: &[Removal]) -> String {
    let left = after.board().marbles();
    let (marbles, points) = (before.board().marbles() - left, after.earned() - before.earned());
    let motion = if let [removal] = removals { motion(before, *removal) } else { String::new() };
    sentences([t!("puzzler-removed", marbles, points), motion, t!("puzzler-left", marbles = left)])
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
    let fallen = (!cols.is_empty()).then(|| {
        let (marbles, columns) = (fell.iter().sum::<usize>(), series(&cols));
        t!("puzzler-fell", marbles, count = cols.len(), columns)
    });
    let closed = (shifted > 0).then(|| t!("puzzler-closed-up", marbles = shifted));
    sentences(fallen.into_iter().chain(closed))
}

pub fn hint(puzzler: &Puzzler, next: Removal) -> ShownHint {
    let cells = group_of(puzzler, next);
    let place = place(puzzler.board().size(), cells.first().copied().unwrap_or_default());
    let message = t!("puzzler-hint", marbles = cells.len(), place);
    ShownHint { message, cells, moves: puzzler.write_move(next), ..ShownHint::default() }
}
