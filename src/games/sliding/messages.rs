//! What the goal's picture and the status line say.

use ninefold_core::sliding::{Goal, Sliding};

use super::speech::came_home;
use crate::speech::listed;
use crate::view::ShownHint;

pub fn goal(goal: &Goal) -> &'static str {
    match goal {
        Goal::First => "Goal: gap first",
        Goal::Snail => "Goal: snail",
        _ => "Goal",
    }
}

pub fn narrate(before: &Sliding, after: &Sliding, tiles: &[u8]) -> String {
    let gap = after.board().gap();
    let place = after.board().size().place(gap);
    let tiles = tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
    let way = before.push(gap).map(|(way, _)| format!(" {}", way.name())).unwrap_or_default();
    let mut text = format!("Slid {tiles}{way}.");
    for (heading, moved) in
        [("Home", came_home(before, after)), ("Left home", came_home(after, before))]
    {
        if !moved.is_empty() {
            text += &format!(" {heading}: {}.", listed(&moved));
        }
    }
    format!("{text} The gap is at {place}.")
}

/// `tile` with the way that it can go: `5 left`.
pub fn slide(puzzle: &Sliding, tile: u8) -> String {
    let cell = puzzle.board().cells()[usize::from(tile)];
    format!("{tile} {}", puzzle.push(cell).map_or("", |(direction, _)| direction.name()))
}

pub fn hint(puzzle: &Sliding, tile: u8) -> ShownHint {
    let cell = puzzle.board().cells()[usize::from(tile)];
    let message =
        format!("Hint: slide {}, from {}.", slide(puzzle, tile), puzzle.board().size().place(cell));
    ShownHint { message, cells: vec![cell], ..ShownHint::default() }
}
