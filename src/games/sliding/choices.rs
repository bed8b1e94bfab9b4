//! What can be chosen for a new game.

use ninefold_core::sliding::{DealOptions, Goal, SIDES, Scramble, band};
use ninefold_core::{Difficulty, Size};
use ninefold_language::{Words, series, t};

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
    let mut choice = Choice::new("difficulty", t!("label-difficulty")).or(
        "",
        t!("sliding-any-shuffle"),
        Scramble::Uniform,
    );
    for (title, difficulty) in [
        (t!("label-easy"), Difficulty::Easy),
        (t!("label-medium"), Difficulty::Medium),
        (t!("label-hard"), Difficulty::Hard),
    ] {
        let label = match band(difficulty, size).into_inner() {
            (least, usize::MAX) => t!("sliding-band-from", difficulty = title, least),
            (moves, most) if moves == most => t!("sliding-band-exact", difficulty = title, moves),
            (least, most) => t!("sliding-band-between", difficulty = title, least, most),
        };
        choice = choice.or(difficulty.name(), label, Scramble::Band(difficulty));
    }
    choice
}

/// The exact distances, after `any`, which is the scramble that holds without one.
fn distances(any: Scramble) -> Choice<Scramble> {
    let mut choice =
        Choice::new("distance", t!("sliding-distance")).or("", t!("sliding-distance-any"), any);
    for moves in (2..=30).step_by(2) {
        let label = t!("sliding-distance-exact", moves);
        choice = choice.or(moves.to_string(), label, Scramble::Exactly(moves));
    }
    choice
}

pub fn goals() -> Choice<Goal> {
    Choice::new("goal", t!("sliding-goal"))
        .or("", t!("sliding-goal-last"), Goal::Last)
        .or("first", t!("sliding-goal-first"), Goal::First)
        .or("snail", t!("sliding-goal-snail"), Goal::Snail)
}

pub fn describe(deal: &DealOptions) -> String {
    let mut facts = vec![deal.size.to_string()];
    match deal.scramble {
        Scramble::Uniform => {}
        Scramble::Band(difficulty) => facts.push(difficulty.words()),
        Scramble::Exactly(moves) => facts.push(t!("sliding-fact-distance", moves)),
    }
    match &deal.goal {
        Goal::Last => {}
        Goal::First => facts.push(t!("sliding-fact-first").into()),
        Goal::Snail => facts.push(t!("sliding-fact-snail").into()),
        Goal::Custom(board) => facts.push(board.to_string()),
    }
    series(facts)
}
