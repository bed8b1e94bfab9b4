//! The way a person solves the puzzle: a row at a time, then the last two rows a column at a time,
//! then one turn of the last square.
//!
//! The advice depends on nothing but the position, so it can begin anywhere. Each subgoal is
//! reached by a shortest way that spares what is finished, so following it always ends in a win.

mod pair;
mod path;
mod remaining;

use super::{GAP, Sliding};
use path::GapPath;
use remaining::{NextPart, Remaining};

/// What a pair of tiles finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// A row.
    Row,
    /// A column of the last two rows.
    Column,
}

/// What the next few moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subgoal {
    /// This tile goes to its place.
    Home(u8),
    /// A step towards placing the last two tiles of a line, which are given in their order.
    Pair(PairStep, LineKind, [u8; 2]),
    /// The last three tiles go round their square.
    LastTurn,
}

/// The steps that place a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairStep {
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
pub struct CoachHint {
    /// What the move is for.
    pub subgoal: Subgoal,
    /// The cell whose tile slides next.
    pub press: usize,
    /// For each tile that the subgoal is about, the cells from where it is to where it goes.
    pub routes: Vec<Vec<usize>>,
}

/// The next move, unless the puzzle is solved or can't be.
pub fn advise(puzzle: &Sliding) -> Option<CoachHint> {
    let (board, target) = (puzzle.board(), puzzle.target());
    if !board.can_reach(target) {
        return None;
    }
    let (size, gap, cells) = (board.size(), board.gap(), board.cells());
    let cell_for = |home: usize| cells[usize::from(target.tiles()[home])];
    let Remaining { open, next } = Remaining::of(puzzle);
    match next {
        NextPart::Tile(home) => {
            let path = GapPath::shortest(size, &open, [gap, cell_for(home)], |[_, at]| at == home)?;
            path.advice(Subgoal::Home(target.tiles()[home]), &[cell_for(home)])
        }
        NextPart::Pair(line, corner) => {
            let tiles = corner[0].map(|home| target.tiles()[home]);
            let [first, second] = corner[0].map(cell_for);
            pair::advise(size, &open, corner, [gap, first, second], |step| {
                Subgoal::Pair(step, line, tiles)
            })
        }
        NextPart::Square => {
            // The three tiles keep their order round the square, so one of them stands for all.
            let is_astray = |home: &usize| target.tiles()[*home] != GAP && cell_for(*home) != *home;
            let home = open.iter().copied().find(is_astray)?;
            let end = [target.gap(), home];
            let path = GapPath::shortest(size, &open, [gap, cell_for(home)], |spots| spots == end)?;
            path.advice(Subgoal::LastTurn, &[cell_for(home)])
        }
    }
}

/// The cells that are finished, and that no advice disturbs.
pub fn finished(puzzle: &Sliding) -> Vec<usize> {
    let open =
        if puzzle.board() == puzzle.target() { Vec::new() } else { Remaining::of(puzzle).open };
    (0..puzzle.board().size().area()).filter(|cell| !open.contains(cell)).collect()
}
