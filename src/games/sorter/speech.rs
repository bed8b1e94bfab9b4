//! The table for somebody who plays by words.

use ninefold_core::Refusal;
use ninefold_core::sorter::{SortMove, Sorter, SorterItem};

use super::art::describe;
use crate::session::Cue;
use crate::speech::{Description, TypedLine};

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

/// A target's name, or its beginning.
pub fn typed(sorter: &Sorter, line: &TypedLine) -> Result<Vec<SortMove>, Refusal> {
    let word = line.words.last().map(|word| word.replace("colour", "color")).unwrap_or_default();
    let is_meant = |name: &&str| name.to_ascii_lowercase().starts_with(&word);
    let target = sorter.kind().targets().iter().position(is_meant);
    Ok(target.map(|target| SortMove::new(Some(target), None)).into_iter().collect())
}

pub fn cue(before: &Sorter, after: &Sorter) -> Cue {
    if after.correct() > before.correct() { Cue::Gain } else { Cue::Refusal }
}
