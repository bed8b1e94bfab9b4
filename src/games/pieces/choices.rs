//! What can be chosen for a new game.

use ninefold_core::pieces::{DealOptions, SIDES};
use ninefold_core::{Difficulty, Size};
use ninefold_language::{Words, t};

use crate::controls::Choice;
use crate::view::DealFor;

const CLASSIC: Size = Size::new(3, 3);

pub fn for_deal(now: &DealOptions, _: DealFor) -> Vec<Choice<DealOptions>> {
    let size = match *now {
        DealOptions::Classic => CLASSIC,
        DealOptions::New(size, _) => size,
    };
    let with_size = |size| match *now {
        DealOptions::Classic if size == CLASSIC => DealOptions::Classic,
        DealOptions::Classic => DealOptions::New(size, Difficulty::Medium),
        DealOptions::New(_, difficulty) => DealOptions::New(size, difficulty),
    };
    let [rows, cols] = Choice::sides(size, SIDES).map(|side| side.map(with_size));

    let mut sets = Choice::new("difficulty", t!("pieces-set"));
    if size == CLASSIC {
        sets = sets.or("classic", t!("pieces-set-classic"), DealOptions::Classic);
    }
    let sets = sets
        .or("easy", t!("pieces-set-easy"), DealOptions::New(size, Difficulty::Easy))
        .or("medium", t!("pieces-set-medium"), DealOptions::New(size, Difficulty::Medium))
        .or("hard", t!("pieces-set-hard"), DealOptions::New(size, Difficulty::Hard));
    vec![rows, cols, sets.selecting(now)]
}

pub fn describe(deal: &DealOptions) -> String {
    let (size, kind) = match *deal {
        DealOptions::Classic => (CLASSIC, t!("pieces-classic").into()),
        DealOptions::New(size, difficulty) => (size, difficulty.words()),
    };
    t!("pieces-deal", size, kind)
}
