//! What is said after a drop, and after a round.

use ninefold_core::sorter::{SortMove, SortedItem, Sorter, SorterItem, SorterKind};
use yew::prelude::*;

use super::art::dye;
use crate::view::{ResultText, Stage};

pub fn narrate(_: &Sorter, sorter: &Sorter, _: &[SortMove]) -> String {
    let Some(placing) = sorter.placings().last() else {
        return String::new();
    };
    let (value, targets) = (placing.item.value(), sorter.kind().targets());
    let home = targets[placing.item.target()];
    match (placing.item, placing.target) {
        (SorterItem::Swatch(_), _) if placing.is_right() => {
            format!("Correct: a sum of {value} goes with the {home}.")
        }
        (SorterItem::Swatch(_), target) => {
            let basket = targets[target.unwrap_or(0)];
            format!("Incorrect: a sum of {value} doesn't go with the {basket}. Try again.")
        }
        _ if placing.is_right() => format!("Correct: {value} goes in {home}."),
        _ => miss(sorter.kind(), placing) + ".",
    }
}

/// What went wrong, as a sentence without its full stop.
fn miss(kind: SorterKind, placing: &SortedItem) -> String {
    let home = kind.targets()[placing.item.target()];
    let value = placing.item.value();
    match placing.target {
        Some(target) => format!("{value} belongs in {home}, not {}", kind.targets()[target]),
        None => format!("{value} fell outside; it belongs in {home}"),
    }
}

pub fn result_text(stage: &Stage<Sorter>) -> ResultText {
    let sorter = stage.position();
    let (all, missed) = (sorter.done(), sorter.mistakes().count());
    let right = all.saturating_sub(missed);
    let body = html! { <p>{ format!("{right} of {all} right at the first try.") }</p> };
    ResultText { title: if missed == 0 { "Spotless!" } else { "All sorted" }, body }
}

pub fn mistakes(sorter: &Sorter) -> Vec<Html> {
    let line = |mistake: &SortedItem| {
        html! {
            <>
                if sorter.kind() == SorterKind::Laundry {
                    <i ~style={dye(mistake.item)} />
                    { format!("{} = ", mistake.item).replace(',', " + ") }
                }
                { miss(sorter.kind(), mistake) }
            </>
        }
    };
    sorter.mistakes().map(line).collect()
}
