//! Answers as other people's programs print them.
//!
//! A game names the candidates for an answer in a text, and the last whole one is judged. Which that
//! is follows from the text's form, and only how it is written is found by trying. So listing many
//! answers gains nothing.

mod candidates;
mod claim;
mod fields;
mod figures;
mod lists;

use std::ops::RangeInclusive;

pub(crate) use candidates::{Candidate, Fit, Leads, Line, Rank, Reading, as_moves, find};
pub(crate) use fields::{Grammar, labelled};
pub use figures::expanded;

use crate::Refusal;

/// What a text answers, and where.
pub struct FoundAnswer<T> {
    /// What it says.
    pub answer: Answer<T>,
    /// The lines that were read, unless no answer was found.
    pub lines: Option<AnswerLines>,
}

/// What somebody says of a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer<T> {
    /// A way to solve it, right or wrong, and how that was read.
    Given(T, AnswerForm),
    /// It has no solution.
    Unsolvable,
    /// Nothing that can be judged, for this reason.
    Unreadable(Refusal),
}

/// How an answer was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerForm {
    /// As Ninefold writes answers, in words that can follow “read as”.
    Own(&'static str),
    /// In another way, in such words.
    Other(&'static str),
}

/// Where an answer stands in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerLines {
    /// Its first line and its last, counted from 1.
    pub range: RangeInclusive<usize>,
    /// Whether the text has no other line, so that there is no need to name it.
    pub is_only_line: bool,
}

/// Somebody's answer as moves that can be played, up to its first wrong step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AnswerMoves {
    /// The moves, as [`Position`](crate::Position) takes them.
    pub moves: Vec<String>,
    /// What is wrong with the step after them, or why there are none.
    pub fault: Option<Refusal>,
    /// Whether the text has steps at all, so that the fault is that of one.
    pub has_steps: bool,
    /// Whether it says that there is no solution.
    pub is_claim: bool,
    /// The lines that were read.
    pub lines: Option<AnswerLines>,
}

impl AnswerMoves {
    pub(crate) fn refused(why: Refusal) -> Self {
        Self { fault: Some(why), ..Self::default() }
    }
}

impl<T> FoundAnswer<T> {
    /// The answer's moves, with what is wrong after them, as `steps` gives those.
    pub(crate) fn moves<M: IntoIterator<Item: ToString>>(
        self,
        steps: impl FnOnce(T) -> (M, Option<Refusal>),
    ) -> AnswerMoves {
        let has_steps = matches!(self.answer, Answer::Given(..));
        let is_claim = matches!(self.answer, Answer::Unsolvable);
        let (moves, fault) = match self.answer {
            Answer::Given(answer, _) => {
                let (moves, fault) = steps(answer);
                (moves.into_iter().map(|it| it.to_string()).collect(), fault)
            }
            Answer::Unsolvable => {
                (vec![], Some(Refusal::new("The answer says that there is no solution.")))
            }
            Answer::Unreadable(why) => (vec![], Some(why)),
        };
        AnswerMoves { moves, fault, has_steps, is_claim, lines: self.lines }
    }
}
