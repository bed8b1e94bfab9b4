use std::fmt;

use ninefold_core::lightup::BrokenRule;
use ninefold_core::pieces::{Piece, Side};
use ninefold_core::sorter::{SorterItem, SorterKind};
use ninefold_core::{Refusal, Size};
use ninefold_language::Words;
use ninefold_protocol::{Place, Unsolvable};

/// What is wrong with an answer. Steps count from 1. It displays as a sentence without the step.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum AnswerFault {
    /// The rules forbid the move at `step`.
    Illegal { step: usize, reason: Refusal },
    /// It gives moves for a board that has no solution.
    Unsolvable(Unsolvable),
    /// The tiles end elsewhere.
    GoalNotReached,
    /// So many `marbles` are left, with this `score`.
    NotCleared { marbles: usize, score: i32 },
    /// The lights break a `rule`, on a board of `size`.
    Lights { rule: BrokenRule, size: Size },
    /// After all its moves, some seams don't match.
    Unfinished,
    /// The pieces are laid in another shape.
    WrongSize { given: Size, wanted: Size },
    /// The set has no such `piece` left.
    StrangePiece { step: usize, piece: Piece, place: Place },
    /// The side of this piece, and that of an earlier one, show no picture.
    Seam { step: usize, own: (Side, Place), other: (Side, Place) },
    /// The `item` belongs elsewhere.
    Missorted { step: usize, item: SorterItem, kind: SorterKind },
    /// The item with this number, from 1, has no target.
    EndsEarly { item: usize },
}

impl AnswerFault {
    /// The step that is to blame, if one is.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::Illegal { step, .. }
            | Self::StrangePiece { step, .. }
            | Self::Seam { step, .. }
            | Self::Missorted { step, .. } => Some(step),
            _ => None,
        }
    }
}

impl fmt::Display for AnswerFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal { reason, .. } => reason.fmt(f),
            Self::Unsolvable(reason) => f.write_str(&reason.words()),
            Self::GoalNotReached => {
                write!(f, "The moves are legal, but they don't reach the goal.")
            }
            Self::NotCleared { marbles, score } => write!(
                f,
                "The moves are legal but don't clear the board. {marbles} left, score {score}."
            ),
            Self::Lights { rule, size } => f.write_str(&rule.describe(*size)),
            Self::Unfinished => write!(f, "The moves are legal, but they don't finish the puzzle."),
            Self::WrongSize { given, wanted } => {
                write!(f, "The answer is {given}, but the puzzle is {wanted}.")
            }
            Self::StrangePiece { piece, place, .. } => {
                write!(f, "{piece} at {} isn't in the set, or is used too often.", place.words())
            }
            Self::Seam { own: (side, place), other: (other, other_place), .. } => {
                let (place, other_place) = (place.words(), other_place.words());
                write!(f, "{side} at {place} doesn't match {other} at {other_place}.")
            }
            Self::Missorted { item, kind, .. } => {
                let (home, sum) = (kind.targets()[item.target()], item.value());
                match kind {
                    SorterKind::Laundry => write!(f, "{item} sums to {sum} and belongs in {home}."),
                    SorterKind::Grades => write!(f, "{item} belongs in {home}."),
                }
            }
            Self::EndsEarly { item } => write!(f, "The answer ends before item {item}."),
        }
    }
}
