//! What can be chosen for a new game.

use ninefold_core::Difficulty;
use ninefold_core::lightup::{DealOptions, FeasibleDeal};

use crate::controls::Choice;
use crate::view::DealFor;

pub fn for_deal(now: &DealOptions, _: DealFor) -> Vec<Choice<DealOptions>> {
    let [rows, cols] = Choice::sides(now.size, FeasibleDeal::SIDES)
        .map(|side| side.map(|size| DealOptions { size, ..*now }));
    let difficulties = Choice::new("difficulty", "Difficulty")
        .or("easy", "Easy: one clue or cell at a time", Difficulty::Easy)
        .or("medium", "Medium: see what a light would starve", Difficulty::Medium)
        .or("hard", "Hard: follow an assumption", Difficulty::Hard)
        .selecting(&now.difficulty);
    vec![rows, cols, difficulties.map(|difficulty| DealOptions { difficulty, ..*now })]
}

pub fn describe(deal: &DealOptions) -> String {
    format!("{}, {}", deal.size, deal.difficulty.name())
}
