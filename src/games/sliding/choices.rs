//! What can be chosen for a new game.

use ninefold_core::sliding::{DealOptions, Goal, SIDES, Scramble, band};
use ninefold_core::{Difficulty, Size};

use crate::controls::Choice;
use crate::view::DealFor;

/// The only size on which an exact distance can be dealt.
const EXACT: Size = Size::new(3, 3);

pub fn for_deal(now: &DealOptions, _: DealFor) -> Vec<Choice<DealOptions>> {
    let with_size = |size| match now.scramble {
        Scramble::Exactly(_) if size != EXACT => {
            DealOptions { size, scramble: Scramble::Uniform, ..now.clone() }
        }
        _ => DealOptions { size, ..now.clone() },
    };
    let with_scramble = |scramble| DealOptions { scramble, ..now.clone() };
    let is_exact = matches!(now.scramble, Scramble::Exactly(_));

    let mut choices = Vec::from(Choice::sides(now.size, SIDES).map(|side| side.map(with_size)));
    if !is_exact {
        choices.push(difficulties(now.size).selecting(&now.scramble).map(with_scramble));
    }
    if now.size == EXACT {
        let any = if is_exact { Scramble::Uniform } else { now.scramble };
        choices.push(distances(any).selecting(&now.scramble).map(with_scramble));
    }
    choices.push(goals().selecting(&now.goal).map(|goal| DealOptions { goal, ..now.clone() }));
    choices
}

fn difficulties(size: Size) -> Choice<Scramble> {
    let mut choice =
        Choice::new("difficulty", "Difficulty").or("", "Any shuffle", Scramble::Uniform);
    for (title, difficulty) in
        [("Easy", Difficulty::Easy), ("Medium", Difficulty::Medium), ("Hard", Difficulty::Hard)]
    {
        let label = match band(difficulty, size).into_inner() {
            (least, usize::MAX) => format!("{title}: {least} or more moves from solved"),
            (least, most) if least == most => format!("{title}: {least} moves from solved"),
            (least, most) => format!("{title}: {least} to {most} moves from solved"),
        };
        choice = choice.or(difficulty.name(), label, Scramble::Band(difficulty));
    }
    choice
}

/// The exact distances, after `any`, which is the scramble that holds without one.
fn distances(any: Scramble) -> Choice<Scramble> {
    let mut choice = Choice::new("distance", "Exact distance").or("", "Any", any);
    for moves in (2..=30).step_by(2) {
        let label = format!("Exactly {moves} moves from solved");
        choice = choice.or(moves.to_string(), label, Scramble::Exactly(moves));
    }
    choice
}

pub fn goals() -> Choice<Goal> {
    Choice::new("goal", "Goal")
        .or("", "In order, gap last", Goal::Last)
        .or("first", "Gap first", Goal::First)
        .or("snail", "Snail", Goal::Snail)
}

pub fn describe(deal: &DealOptions) -> String {
    let mut facts = vec![deal.size.to_string()];
    match deal.scramble {
        Scramble::Uniform => {}
        Scramble::Band(difficulty) => facts.push(difficulty.name().into()),
        Scramble::Exactly(moves) => facts.push(format!("distance {moves}")),
    }
    if deal.goal != Goal::Last {
        facts.push(deal.goal.to_string());
    }
    facts.join(", ")
}
