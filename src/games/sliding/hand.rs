//! From the player's input to moves.

use ninefold_core::Direction;
use ninefold_core::sliding::{GAP, Sliding};

use crate::platform::pointer::{Drag, Point};
use crate::view::Stage;

/// Pushes the tiles from `cell` to the gap.
pub fn push(stage: &Stage<Sliding>, cell: usize) {
    let puzzle = stage.position();
    match (puzzle.push(cell), puzzle.board().tiles()[cell]) {
        (Some((_, tiles)), _) => stage.play(&tiles),
        (None, GAP) => stage.say("That is the gap."),
        (None, tile) => stage.say(format!("Tile {tile} isn't in the gap's row or column.")),
    }
}

/// Slides the tile that can go in `direction`.
pub fn slide(stage: &Stage<Sliding>, direction: Direction) {
    match stage.position().tile_going(direction) {
        Some(tile) => stage.play(&[tile]),
        None => stage.say(format!("No tile can slide {}.", direction.name())),
    }
}

/// A swipe towards the gap pushes the tile that it began on. Any other works like an arrow key.
pub fn swipe(stage: &Stage<Sliding>, from: usize, drag: Drag) {
    let direction = heading(drag.to.minus(drag.from));
    match stage.position().push(from) {
        Some((way, _)) if way == direction => push(stage, from),
        _ => slide(stage, direction),
    }
}

fn heading(Point { x, y }: Point) -> Direction {
    match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
