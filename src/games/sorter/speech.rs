//! The table for somebody who plays by words.

use ninefold_core::Refusal;
use ninefold_core::sorter::{SortMove, Sorter, SorterItem, SorterKind};

use super::art::describe;
use crate::session::Cue;
use crate::speech::{Description, Phrases, TypedLine, Vocabulary};

/// By their places in [`SorterKind::targets`].
const BASKETS: Vocabulary<usize> = &[
    (0, &["whites", "white", "w"]),
    (1, &["darks", "dark", "d"]),
    (2, &["colors", "color", "colours", "colour", "c"]),
];

const BINS: Vocabulary<usize> = &[
    (0, &["a", "bin a", "grade a"]),
    (1, &["b", "bin b", "grade b"]),
    (2, &["c", "bin c", "grade c"]),
    (3, &["d", "bin d", "grade d"]),
];

/// What may stand before a basket or a bin, in this order.
const PUT: Phrases = &["put", "put it", "drop", "drop it"];
const INTO: Phrases = &["in", "into", "to"];

/// The item to sort now, as a sentence.
pub fn current_item(sorter: &Sorter) -> String {
    match sorter.item() {
        Some(item @ SorterItem::Swatch(_)) => format!("Swatch: {}.", describe(item)),
        Some(item) => format!("Score: {}.", describe(item)),
        None => "All is sorted.".into(),
    }
}

pub fn description(_: &Sorter, sorter: &Sorter) -> Description {
    let targets = sorter.kind().targets().join(", ");
    let counts = format!("{} correct, {} incorrect.", sorter.correct(), sorter.incorrect());
    let to_do = match sorter.round() {
        Some(all) => format!("{} of {all} left. {counts}", all - sorter.done()),
        None => format!("The game is endless. {counts}"),
    };
    let preface = format!("{} It goes into one of: {targets}. {counts}", current_item(sorter));
    Description::without_grid(preface, to_do)
}

/// The name of one basket or bin.
pub fn typed(sorter: &Sorter, mut line: TypedLine) -> Result<Vec<SortMove>, Refusal> {
    line.skip(PUT);
    line.skip(INTO);
    let target = line.require(match sorter.kind() {
        SorterKind::Laundry => BASKETS,
        SorterKind::Grades => BINS,
    })?;
    line.end()?;
    Ok(vec![SortMove::new(Some(target), None)])
}

pub fn cue(before: &Sorter, after: &Sorter) -> Cue {
    if after.correct() > before.correct() { Cue::Gain } else { Cue::Refusal }
}
