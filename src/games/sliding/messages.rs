//! What the goal's picture and the status line say.

use ninefold_core::sliding::{Goal, Sliding};
use ninefold_language::{Words, place, sentences, series, t};

use super::speech::came_home;
use crate::view::ShownHint;

pub fn goal(goal: &Goal) -> &'static str {
    match goal {
        Goal::First => t!("sliding-shown-first"),
        Goal::Snail => t!("sliding-shown-snail"),
        _ => t!("sliding-goal"),
    }
}

pub fn narrate(before: &Sliding, after: &Sliding, tiles: &[u8]) -> String {
    let (size, gap) = (after.board().size(), after.board().gap());
    let tiles = series(tiles);
    let mut said = vec![match before.push(gap) {
        Some((way, _)) => t!("sliding-slid-way", tiles, way = way.words()),
        None => t!("sliding-slid", tiles),
    }];
    let (came, left) = (came_home(before, after), came_home(after, before));
    if !came.is_empty() {
        said.push(t!("sliding-came-home", tiles = series(came)));
    }
    if !left.is_empty() {
        said.push(t!("sliding-left-home", tiles = series(left)));
    }
    said.push(t!("sliding-gap-at", place = place(size, gap)));
    sentences(said)
}

/// The way that `tile` can go: `left`.
pub fn way(puzzle: &Sliding, tile: u8) -> String {
    let cell = puzzle.board().cells()[usize::from(tile)];
    puzzle.push(cell).map(|(way, _)| way.words()).unwrap_or_default()
}

pub fn hint(puzzle: &Sliding, tile: u8) -> ShownHint {
    let (size, cell) = (puzzle.board().size(), puzzle.board().cells()[usize::from(tile)]);
    let message = t!("sliding-hint", tile, way = way(puzzle, tile), place = place(size, cell));
    ShownHint { message, cells: vec![cell], ..ShownHint::default() }
}
