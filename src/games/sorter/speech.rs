//! The table for somebody who plays by words.

use ninefold_core::Refusal;
use ninefold_core::sorter::{SortMove, Sorter, SorterItem, SorterKind};
use ninefold_language::{id, sentences, series, t};

use super::art::describe;
use crate::session::Cue;
use crate::speech::{Description, LineError, Phrases, TypedLine, Vocabulary};

/// By their places in [`SorterKind::targets`].
const BASKETS: Vocabulary<usize> =
    &[(0, id!("typed-whites")), (1, id!("typed-darks")), (2, id!("typed-colors"))];

/// The item to sort now, as a sentence.
pub fn current_item(sorter: &Sorter) -> String {
    match sorter.item() {
        Some(item @ SorterItem::Swatch(_)) => t!("speech-swatch", color = describe(item)),
        Some(item) => t!("speech-score", score = describe(item)),
        None => t!("speech-all-sorted").into(),
    }
}

pub fn description(_: &Sorter, sorter: &Sorter) -> Description {
    let targets = match sorter.kind() {
        SorterKind::Laundry => t!("speech-baskets").into(),
        kind @ SorterKind::Grades => {
            t!("speech-bins", bins = series(kind.targets()))
        }
    };
    let counts = t!("speech-sorted", correct = sorter.correct(), incorrect = sorter.incorrect());
    let left = match sorter.round() {
        Some(all) => t!("speech-left-to-sort", left = all - sorter.done(), all),
        None => t!("speech-endless").into(),
    };
    let preface = sentences([&current_item(sorter), &targets, &counts]);
    Description::without_grid(preface, sentences([left, counts]))
}

/// The name of one basket or bin.
pub fn typed(sorter: &Sorter, mut line: TypedLine) -> Result<Vec<SortMove>, Refusal> {
    line.skip(id!("typed-put"));
    // In Spanish "a" is a bin, and also means "into".
    let target = last_target(sorter.kind(), line.clone()).or_else(|_| {
        line.skip(id!("typed-into"));
        last_target(sorter.kind(), line)
    })?;
    Ok(vec![SortMove::new(Some(target), None)])
}

/// Reads a basket or bin that ends the line.
fn last_target(kind: SorterKind, mut line: TypedLine) -> Result<usize, LineError> {
    let bin = |letter| Phrases::with_value(id!("typed-bin"), letter);
    let target = match kind {
        SorterKind::Laundry => line.take(BASKETS),
        SorterKind::Grades => line.longest(kind.targets().iter().map(bin).enumerate()),
    };
    let target = target.ok_or_else(|| line.fault())?;
    line.end().map(|()| target)
}

pub fn cue(before: &Sorter, after: &Sorter) -> Cue {
    if after.correct() > before.correct() { Cue::Gain } else { Cue::Refusal }
}
