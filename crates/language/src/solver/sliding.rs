use ninefold_core::sliding::{Goal, WrongParity};
use ninefold_protocol::sliding::SlidingExplanation;

use crate::{ListStyle, Words, list, sentences, t};

impl Words for SlidingExplanation {
    fn words(&self) -> String {
        match *self {
            Self::Bounds { length: 0, .. } => t!("solver-sliding-solved").into(),
            // On a board that isn't solved, one move needs no proof.
            Self::Bounds { length, bound, .. } if length <= bound.max(1) => {
                t!("solver-minimum", moves = length)
            }
            Self::Bounds { is_building_tables: true, .. } => t!("solver-building-tables").into(),
            Self::Bounds { bound, .. } => t!("solver-bound", moves = bound),
            Self::Slide { tile, direction } => t!("solver-slide", tile, way = direction.name()),
        }
    }
}

/// The reason, with the numbers to check it by.
impl Words for WrongParity {
    fn words(&self) -> String {
        let Self { inversions, goal_inversions, gap_rows, reachable } = self;
        let count = match gap_rows {
            None => t!("solver-parity", inversions, goal_inversions),
            Some((row, goal_row)) => t!(
                "solver-parity-with-rows",
                inversions,
                row,
                sum = inversions + row,
                goal_inversions,
                goal_row,
                goal_sum = goal_inversions + goal_row,
            ),
        };
        if reachable.is_empty() {
            return count;
        }
        let goals = list(ListStyle::Or, reachable.iter().filter_map(quoted_name));
        sentences([count, t!("solver-other-goals", goals)])
    }
}

fn quoted_name(goal: &Goal) -> Option<&'static str> {
    match goal {
        Goal::Last => Some(t!("solver-goal-last")),
        Goal::First => Some(t!("solver-goal-first")),
        Goal::Snail => Some(t!("solver-goal-snail")),
        Goal::Custom(_) => None,
    }
}
