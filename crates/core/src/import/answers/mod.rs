//! Answers as other people's programs print them.
//!
//! Which words are the answer follows from the text's form alone, and never from which of them would
//! be right. Only the notation is found by trying. So listing many answers gains nothing.

mod claim;
mod fields;
mod figures;

pub(crate) use claim::NO_SOLUTION;
pub use claim::says_unsolvable;
pub(crate) use fields::{Grammar, drop_count, labelled};
pub use figures::expanded;

use crate::Refusal;

/// How an answer was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerForm {
    /// As Ninefold writes answers, in words that can follow “read as”.
    Own(&'static str),
    /// In another way, in such words.
    Other(&'static str),
}

/// Somebody's answer as moves that can be played, up to its first wrong step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AnswerMoves {
    /// The moves, as [`Position`](crate::Position) takes them.
    pub moves: Vec<String>,
    /// What is wrong with the step after them, if the answer has another.
    pub fault: Option<Refusal>,
}

impl AnswerMoves {
    pub(crate) fn new(moves: impl IntoIterator<Item: ToString>, fault: Option<Refusal>) -> Self {
        Self { moves: moves.into_iter().map(|word| word.to_string()).collect(), fault }
    }
}
