//! What can be chosen for a new game.

use ninefold_core::sorter::{DealOptions, Mix};
use ninefold_language::{series, t};

use crate::controls::Choice;
use crate::view::DealFor;

/// How many items an assignment has unless the instructor says otherwise.
const ASSIGNED_ROUND: usize = 10;

pub fn for_grades(now: &DealOptions, deal_for: DealFor) -> Vec<Choice<DealOptions>> {
    vec![lengths(*now, deal_for)]
}

pub fn for_laundry(now: &DealOptions, deal_for: DealFor) -> Vec<Choice<DealOptions>> {
    let mut now = *now;
    if deal_for == DealFor::Assignment {
        now.round = now.round.or(Some(ASSIGNED_ROUND));
    }
    now.mix = now.mix.or(Some(now.usual_mix()));
    let now = lengths(now, deal_for).into_selected();
    // The usual mix goes with the length. One that was chosen instead of it stays.
    let with_mix = |picked: DealOptions| match now.mix == Some(now.usual_mix()) {
        true => DealOptions { mix: Some(picked.usual_mix()), ..picked },
        false => picked,
    };
    vec![lengths(now, deal_for).map(with_mix), mixes(now)]
}

fn lengths(now: DealOptions, deal_for: DealFor) -> Choice<DealOptions> {
    let mut choice = Choice::new("round", t!("sorter-length"));
    // An endless game earns no marks.
    if deal_for == DealFor::Play {
        choice = choice.or("", t!("sorter-endless"), None);
    }
    for items in [10, 20] {
        choice = choice.or(items.to_string(), t!("sorter-round", items), Some(items));
    }
    choice.selecting(&now.round).map(|round| DealOptions { round, ..now })
}

/// Both mixes, the usual one first.
fn mixes(now: DealOptions) -> Choice<DealOptions> {
    let mut mixes = [
        ("uniform", t!("sorter-mix-uniform"), Mix::Uniform),
        ("balanced", t!("sorter-mix-balanced"), Mix::Balanced),
    ];
    if now.usual_mix() == Mix::Balanced {
        mixes.reverse();
    }
    let choice = Choice::new("mix", t!("sorter-mix")).or_any(mixes);
    choice.map(|mix| DealOptions { mix: Some(mix), ..now }).selecting(&now)
}

pub fn describe(deal: &DealOptions) -> String {
    let round = deal.round.map(|items| t!("sorter-items", items));
    let mix = deal.mix.map(|mix| match mix {
        Mix::Uniform => t!("sorter-fact-uniform").into(),
        Mix::Balanced => t!("sorter-fact-balanced").into(),
    });
    series(round.into_iter().chain(mix))
}
