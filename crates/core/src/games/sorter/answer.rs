//! Answers to a round: a target for each item.

use super::Sorter;
use crate::AnyPlay;
use crate::answers::{self, AnswerMoves, FoundAnswer, Grammar, as_moves};

/// Finds the targets for a round in a text of any form.
pub fn read_answer(sorter: &Sorter, text: &str) -> FoundAnswer<Vec<String>> {
    let is_target = |word: &str| sorter.clone().play(word).is_ok();
    // A program may print each item beside its target.
    let is_item = |word: &str| {
        word.split(['/', '-', '>', ',']).all(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let grammar = Grammar { is_filler: &is_item, ..Grammar::of_words(&is_target) };
    let read = |words: &[&str]| as_moves(sorter, words, "targets");
    answers::find(text, |lines| Vec::from_iter(grammar.last_list(lines, read)))
}

pub(super) fn moves(sorter: &Sorter, text: &str) -> AnswerMoves {
    read_answer(sorter, text).moves(|targets| (targets, None))
}
