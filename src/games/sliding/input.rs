//! From the player's input to moves.

use ninefold_core::Direction;
use ninefold_core::sliding::{GAP, Sliding};
use ninefold_language::{Words, t};

use super::settings::Steering;
use crate::board::Input;
use crate::browser::pointer::{Drag, Phase, Point};
use crate::view::Stage;

/// Makes the moves that `input` stands for.
pub fn take(stage: &Stage<Sliding>, input: &Input, steering: Steering) {
    match *input {
        Input::Activate(cell) => push(stage, cell),
        Input::Arrow(direction) => slide(stage, direction),
        Input::Hover(cell) => follow(stage, cell),
        Input::Drag { from, over, drag } => match (steering, drag.phase, over) {
            (Steering::Swipe, Phase::Drop, _) => swipe(stage, from, drag),
            (Steering::Swipe, ..) | (_, Phase::Cancel, _) | (.., None) => {}
            (_, Phase::Start, _) => follow(stage, from),
            (.., Some(cell)) => follow(stage, cell),
        },
        Input::Key(..) | Input::Cursor(_) => {}
    }
}

/// `input`, or the arrow key that it stands for if it is one of WASD or IJKL.
pub fn as_arrow(input: Input) -> Input {
    let Input::Key(_, key) = &input else { return input };
    match key.to_ascii_lowercase().as_str() {
        "w" | "i" => Input::Arrow(Direction::Up),
        "a" | "j" => Input::Arrow(Direction::Left),
        "s" | "k" => Input::Arrow(Direction::Down),
        "d" | "l" => Input::Arrow(Direction::Right),
        _ => input,
    }
}

/// Pushes the tiles from `cell` to the gap.
fn push(stage: &Stage<Sliding>, cell: usize) {
    let puzzle = stage.position();
    match (puzzle.push(cell), puzzle.board().tiles()[cell]) {
        (Some((_, tiles)), _) => stage.play(&tiles),
        (None, GAP) => stage.refuse(t!("sliding-pressed-gap")),
        (None, tile) => stage.refuse(t!("sliding-not-in-line", tile)),
    }
}

/// Brings the gap to a pointer that is over `cell`, if one push does that.
fn follow(stage: &Stage<Sliding>, cell: usize) {
    if let Some((_, tiles)) = stage.position().push(cell) {
        stage.play(&tiles);
    }
}

fn slide(stage: &Stage<Sliding>, direction: Direction) {
    match stage.position().tile_going(direction) {
        Some(tile) => stage.play(&[tile]),
        None => stage.refuse(t!("sliding-none-goes", way = direction.words())),
    }
}

/// A swipe towards the gap pushes the tile that it began on. Any other works like an arrow key.
fn swipe(stage: &Stage<Sliding>, from: usize, drag: Drag) {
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
