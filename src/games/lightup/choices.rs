//! What can be chosen for a new game.

use ninefold_core::Difficulty;
use ninefold_core::lightup::{Deal, Wish};

use crate::controls::Choice;
use crate::view::DealFor;

pub fn for_deal(now: &Wish, _: DealFor) -> Vec<Choice<Wish>> {
    let wish = |size, difficulty| {
        let mut wish = *now;
        wish.size = size;
        wish.difficulty = difficulty;
        wish
    };
    let [rows, cols] = Choice::sides(now.size, Deal::SIDES)
        .map(|side| side.map(|size| wish(size, now.difficulty)));
    let difficulties = Choice::new("difficulty", "Difficulty")
        .or("easy", "Easy: one clue or cell at a time", Difficulty::Easy)
        .or("medium", "Medium: see what a light would starve", Difficulty::Medium)
        .or("hard", "Hard: follow an assumption", Difficulty::Hard)
        .selecting(&now.difficulty);
    vec![rows, cols, difficulties.map(|difficulty| wish(now.size, difficulty))]
}

pub fn describe(wish: &Wish) -> String {
    format!("{}, {}", wish.size, wish.difficulty.name())
}
