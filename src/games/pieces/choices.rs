//! What can be chosen for a new game.

use ninefold_core::pieces::{Deal, SIDES};
use ninefold_core::{Difficulty, Size};

use crate::controls::Choice;
use crate::view::DealFor;

const CLASSIC: Size = Size::new(3, 3);

pub fn for_deal(now: &Deal, _: DealFor) -> Vec<Choice<Deal>> {
    let size = match *now {
        Deal::Classic => CLASSIC,
        Deal::New(size, _) => size,
    };
    let with_size = |size| match *now {
        Deal::Classic if size == CLASSIC => Deal::Classic,
        Deal::Classic => Deal::New(size, Difficulty::Medium),
        Deal::New(_, difficulty) => Deal::New(size, difficulty),
    };
    let [rows, cols] = Choice::sides(size, SIDES).map(|side| side.map(with_size));

    let mut sets = Choice::new("difficulty", "Pieces");
    if size == CLASSIC {
        sets = sets.or("classic", "The classic nine pieces", Deal::Classic);
    }
    let sets = sets
        .or("easy", "A new set: easy", Deal::New(size, Difficulty::Easy))
        .or("medium", "A new set: medium", Deal::New(size, Difficulty::Medium))
        .or("hard", "A new set: hard", Deal::New(size, Difficulty::Hard));
    vec![rows, cols, sets.selecting(now)]
}

pub fn describe(deal: &Deal) -> String {
    match deal {
        Deal::Classic => format!("{CLASSIC}, classic"),
        Deal::New(size, difficulty) => format!("{size}, {}", difficulty.name()),
    }
}
