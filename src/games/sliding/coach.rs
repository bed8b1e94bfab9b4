//! The coach's advice, in words.

use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::coach::{self, CoachHint, LineKind, PairStep, Subgoal};
use ninefold_language::{place, sentences, t};

use super::messages::way;
use crate::view::{Guide, ShownHint};

/// The next press, and what it is for.
pub fn advice(puzzle: &Sliding) -> ShownHint {
    let Some(CoachHint { subgoal, press, routes }) = coach::advise(puzzle) else {
        let message = t!("sliding-coach-unsolvable").into();
        return ShownHint { message, ..ShownHint::default() };
    };
    let tile = puzzle.board().tiles()[press];
    let slide = t!("sliding-coach-slide", tile, way = way(puzzle, tile));
    let message = sentences([slide, reason(puzzle, subgoal, tile)]);
    let guide = Guide { routes, finished: coach::finished(puzzle) };
    ShownHint { message, cells: vec![press], guide, ..ShownHint::default() }
}

fn reason(puzzle: &Sliding, subgoal: Subgoal, pressed: u8) -> String {
    let goal = puzzle.target();
    let home = |tile: u8| place(goal.size(), goal.cells()[usize::from(tile)]);
    match subgoal {
        Subgoal::Home(tile) if tile == pressed => t!("sliding-coach-home", place = home(tile)),
        Subgoal::Home(tile) => t!("sliding-coach-lead", tile, place = home(tile)),
        Subgoal::LastTurn => t!("sliding-coach-last").into(),
        Subgoal::Pair(step, line, [first, second]) => {
            let line = match line {
                LineKind::Row => "row",
                LineKind::Column => "column",
            };
            match step {
                PairStep::Park => t!("sliding-coach-park", line, first, second),
                PairStep::Free => t!("sliding-coach-free", first, second),
                PairStep::Join => t!("sliding-coach-join", line, first, second),
                PairStep::Turn => t!("sliding-coach-turn", line, first, second),
            }
        }
    }
}
