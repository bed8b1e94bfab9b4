//! What can be chosen for a new game.

use ninefold_core::lightup::{DealOptions, FeasibleDeal};
use ninefold_core::{Difficulty, Refusal};
use ninefold_language::{ListStyle, Words, list, refusal, t};

use crate::controls::Choice;
use crate::view::DealFor;

pub fn for_deal(now: &DealOptions, _: DealFor) -> Vec<Choice<DealOptions>> {
    let [rows, cols] = Choice::sides(now.size, FeasibleDeal::SIDES)
        .map(|side| side.map(|size| DealOptions { size, ..*now }));
    let difficulties = Choice::new("difficulty", t!("label-difficulty"))
        .or("easy", t!("lightup-easy"), Difficulty::Easy)
        .or("medium", t!("lightup-medium"), Difficulty::Medium)
        .or("hard", t!("lightup-hard"), Difficulty::Hard)
        .selecting(&now.difficulty);
    vec![rows, cols, difficulties.map(|difficulty| DealOptions { difficulty, ..*now })]
}

pub fn describe(deal: &DealOptions) -> String {
    t!("lightup-deal", size = deal.size, difficulty = deal.difficulty.words())
}

pub fn too_small(deal: &DealOptions) -> Option<Refusal> {
    let least = list(ListStyle::Or, deal.least_sizes()?);
    Some(refusal!(
        "lightup-too-small",
        size = deal.size,
        difficulty = deal.difficulty.name(),
        least
    ))
}
