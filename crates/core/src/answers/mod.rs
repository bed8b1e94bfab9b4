//! Answers as other people's programs print them. This module is no part of the API.
//!
//! Which words are the answer follows from the text's form alone, and never from which of them would
//! be right. Only the notation is found by trying. So listing many answers gains nothing.

mod boards;
mod claim;
mod fields;
mod figures;
mod lightup;
mod pieces;
mod puzzler;
mod sliding;

pub use claim::says_unsolvable;
pub use figures::expanded;
pub use lightup::lightup;
pub use pieces::{Arrangement, pieces};
pub use puzzler::{Removals, puzzler};
pub use sliding::sliding;

use crate::sorter::Sorter;
use crate::text::plain;
use crate::{Position, Refusal};
use fields::Grammar;

/// How an answer was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As Ninefold writes answers, in words that can follow “read as”.
    Own(&'static str),
    /// In another way, in such words.
    Other(&'static str),
}

/// The targets in an answer to a round, in order.
pub fn targets(sorter: &Sorter, text: &str) -> Result<Vec<String>, Refusal> {
    let is_target = |word: &str| sorter.clone().play(word).is_ok();
    // A program may print each item beside its target.
    let is_item = |word: &str| {
        word.split(['/', '-', '>', ',']).all(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let grammar = Grammar { is_move: &is_target, is_filler: &is_item, has_commas: true };
    Ok(grammar.moves(&plain(text)?).concat().into_iter().map(String::from).collect())
}
