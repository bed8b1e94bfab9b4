//! What is said after a drop, and after a round.

use ninefold_core::sorter::{SortMove, SortedItem, Sorter, SorterItem, SorterKind};
use ninefold_language::t;
use yew::prelude::*;

use super::art::dye;
use crate::view::{ResultText, Stage};

pub fn narrate(_: &Sorter, sorter: &Sorter, _: &[SortMove]) -> String {
    let Some(placing) = sorter.placings().last() else {
        return String::new();
    };
    let (value, (home, put)) = (placing.item.value(), targets(sorter.kind(), placing));
    match (sorter.kind(), put) {
        (SorterKind::Laundry, Some(basket)) if placing.is_right() => {
            t!("sorter-laundry-right", sum = value, basket)
        }
        (SorterKind::Laundry, Some(basket)) => t!("sorter-laundry-wrong", sum = value, basket),
        (SorterKind::Laundry, None) => t!("sorter-laundry-outside").into(),
        _ if placing.is_right() => t!("sorter-grades-right", score = value, home),
        (_, Some(bin)) => t!("sorter-grades-wrong", score = value, home, bin),
        (_, None) => t!("sorter-grades-outside", score = value, home),
    }
}

/// Where an item belongs, and where it was put. A bin's letter is shown, but a basket's name only
/// chooses among a message's variants.
fn targets(kind: SorterKind, placing: &SortedItem) -> (&'static str, Option<&'static str>) {
    let name = |target: usize| kind.targets()[target];
    (name(placing.item.target()), placing.target.map(name))
}

pub fn result_text(stage: &Stage<Sorter>) -> ResultText {
    let sorter = stage.position();
    let (items, missed) = (sorter.done(), sorter.mistakes().count());
    let right = items.saturating_sub(missed);
    let body = html! { <p>{ t!("sorter-first-try", right, items) }</p> };
    let title = if missed == 0 { t!("sorter-spotless") } else { t!("sorter-all-sorted") };
    ResultText { title, body }
}

pub fn mistakes(sorter: &Sorter) -> Vec<Html> {
    let line = |mistake: &SortedItem| {
        html! {
            <>
                if sorter.kind() == SorterKind::Laundry { <i ~style={dye(mistake.item)} /> }
                { miss(sorter.kind(), mistake) }
            </>
        }
    };
    sorter.mistakes().map(line).collect()
}

/// What went wrong, as a line in a list.
fn miss(kind: SorterKind, mistake: &SortedItem) -> String {
    let (value, (home, put)) = (mistake.item.value(), targets(kind, mistake));
    match (mistake.item, put) {
        (SorterItem::Swatch([red, green, blue]), Some(basket)) => {
            let addition = format!("{red} + {green} + {blue} = {value}");
            t!("sorter-mistake-basket", addition, home, basket)
        }
        (_, Some(bin)) => t!("sorter-mistake-bin", score = value, home, bin),
        (_, None) => t!("sorter-mistake-outside", score = value, home),
    }
}
