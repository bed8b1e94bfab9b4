//! The way a person solves the puzzle: a row at a time, then the last two rows a column at a time,
//! then one turn of the last square. It is no part of the API.
//!
//! The advice depends on nothing but the position, so it can begin anywhere. Each aim is reached
//! by a shortest way that spares what is finished, and so following it always ends in a win.

mod pair;
mod task;
mod way;

use super::{GAP, Sliding};
use task::{Task, Work};
use way::Way;

/// What a pair of tiles finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A row.
    Row,
    /// A column of the last two rows.
    Column,
}

/// What the next few moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// This tile goes to its place.
    Home(u8),
    /// A step towards placing the last two tiles of a line, which are given in their order.
    Pair(Step, Line, [u8; 2]),
    /// The last three tiles go round their square.
    LastTurn,
}

/// The steps that place a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The first tile goes to the second's place.
    Park,
    /// The second would be shut in beside it, so it is taken away.
    Free,
    /// The second lines up behind the first.
    Join,
    /// Both turn into their places.
    Turn,
}

/// What to do now, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What the move is for.
    pub aim: Aim,
    /// The cell whose tile slides next.
    pub press: usize,
    /// For each tile that the aim is about, the cells from where it is to where it goes.
    pub routes: Vec<Vec<usize>>,
}

/// The next move, unless the puzzle is solved or can't be.
pub fn advise(puzzle: &Sliding) -> Option<Advice> {
    let (board, target) = (puzzle.board(), puzzle.target());
    if !board.can_reach(target) {
        return None;
    }
    let (size, gap, cells) = (board.size(), board.gap(), board.cells());
    let cell_for = |home: usize| cells[usize::from(target.tiles()[home])];
    let Task { open, work } = Task::of(puzzle);
    match work {
        Work::Tile(home) => {
            let way = Way::shortest(size, &open, [gap, cell_for(home)], |[_, at]| at == home)?;
            way.advice(Aim::Home(target.tiles()[home]), &[cell_for(home)])
        }
        Work::Pair(line, corner) => {
            let tiles = corner[0].map(|home| target.tiles()[home]);
            let [first, second] = corner[0].map(cell_for);
            pair::advise(size, &open, corner, [gap, first, second], |step| {
                Aim::Pair(step, line, tiles)
            })
        }
        Work::Square => {
            // The three tiles keep their order round the square, so one of them stands for all.
            let is_astray = |home: &usize| target.tiles()[*home] != GAP && cell_for(*home) != *home;
            let home = open.iter().copied().find(is_astray)?;
            let end = [target.gap(), home];
            let way = Way::shortest(size, &open, [gap, cell_for(home)], |spots| spots == end)?;
            way.advice(Aim::LastTurn, &[cell_for(home)])
        }
    }
}

/// The cells that are finished, and that no advice disturbs.
pub fn finished(puzzle: &Sliding) -> Vec<usize> {
    let open = if puzzle.board() == puzzle.target() { Vec::new() } else { Task::of(puzzle).open };
    (0..puzzle.board().size().area()).filter(|cell| !open.contains(cell)).collect()
}
