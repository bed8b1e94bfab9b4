use ninefold_protocol::pieces::{Count, PiecesExplanation, SolutionCounts};

use crate::{Words, sentences, t};

impl Words for PiecesExplanation {
    fn words(&self) -> String {
        match *self {
            Self::Distance(moves) => t!("solver-distance", moves),
            Self::BringHome { from, to, quarters, breaks_pin } => {
                let turn = ["none", "right", "half", "left"][quarters % 4];
                let step = match from == to && quarters > 0 {
                    true => t!("solver-piece-turned", place = to, turn),
                    false => t!("solver-piece-moved", from, to, turn),
                };
                if breaks_pin { sentences([t!("solver-breaks-pin"), &step]) } else { step }
            }
        }
    }
}

impl Words for SolutionCounts {
    fn words(&self) -> String {
        match (&self.unsolvable, self.distinct) {
            (Some(reason), _) => reason.words(),
            (None, Count { value: 0, .. }) => t!("solver-none-so-far").into(),
            (None, Count { value, is_exact: true }) => t!("solver-ways", ways = value),
            (None, Count { value, is_exact: false }) => t!("solver-ways-at-least", ways = value),
        }
    }
}

/// `12`, or `at least 12`.
impl Words for Count {
    fn words(&self) -> String {
        t!("solver-count", count = self.value, exact = self.is_exact)
    }
}
