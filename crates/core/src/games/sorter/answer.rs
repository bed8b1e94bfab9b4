//! Answers to a round: a target for each item.

use super::Sorter;
use crate::answers::{AnswerMoves, Grammar};
use crate::text::plain;
use crate::{AnyPlay, Refusal};

/// The targets in an answer to a round, in order.
pub fn read_answer(sorter: &Sorter, text: &str) -> Result<Vec<String>, Refusal> {
    let is_target = |word: &str| sorter.clone().play(word).is_ok();
    // A program may print each item beside its target.
    let is_item = |word: &str| {
        word.split(['/', '-', '>', ',']).all(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let grammar = Grammar { is_move: &is_target, is_filler: &is_item, has_commas: true };
    Ok(grammar.moves(&plain(text)?).concat().into_iter().map(String::from).collect())
}

pub(super) fn moves(sorter: &Sorter, text: &str) -> Result<AnswerMoves, Refusal> {
    Ok(AnswerMoves::new(read_answer(sorter, text)?, None))
}
