//! The coach's advice, in words.

use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::coach::{self, CoachHint, LineKind, PairStep, Subgoal};

use super::messages;
use crate::view::{Guide, ShownHint};

/// The next press, and what it is for.
pub fn advice(puzzle: &Sliding) -> ShownHint {
    let Some(CoachHint { subgoal, press, routes }) = coach::advise(puzzle) else {
        let message = "No moves solve this board, so the coach has no advice.".into();
        return ShownHint { message, ..ShownHint::default() };
    };
    let tile = puzzle.board().tiles()[press];
    let message =
        format!("Slide {}. {}", messages::slide(puzzle, tile), reason(puzzle, subgoal, tile));
    let guide = Guide { routes, finished: coach::finished(puzzle) };
    ShownHint { message, cells: vec![press], guide, ..ShownHint::default() }
}

fn reason(puzzle: &Sliding, subgoal: Subgoal, pressed: u8) -> String {
    let home = |tile: u8| puzzle.target().size().place(puzzle.target().cells()[usize::from(tile)]);
    let (step, line, [first, second]) = match subgoal {
        Subgoal::Home(tile) if tile == pressed => {
            return format!("It is on its way home, to {}.", home(tile));
        }
        Subgoal::Home(tile) => {
            let home = home(tile);
            return format!("The gap must get in front of {tile}, to lead it home to {home}.");
        }
        Subgoal::LastTurn => {
            return "Only the last three tiles are left: turn them round until they are home."
                .into();
        }
        Subgoal::Pair(step, LineKind::Row, tiles) => (step, "row", tiles),
        Subgoal::Pair(step, LineKind::Column, tiles) => (step, "column", tiles),
    };
    match step {
        PairStep::Park => format!(
            "{first} and {second} can only finish their {line} together, so first park {first} where {second} belongs."
        ),
        PairStep::Free => {
            format!("{second} would be shut in beside {first}, so take it out of the way first.")
        }
        PairStep::Join => {
            format!("Line {second} up behind {first}, so that both can turn into their {line}.")
        }
        PairStep::Turn => {
            format!("{first} and {second} are lined up: turn them in to finish the {line}.")
        }
    }
}
