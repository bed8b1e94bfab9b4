//! The new games that one tap starts.

use ninefold_core::sorter::DealOptions;

use crate::view::Preset;

pub fn all() -> Vec<Preset> {
    let options = |round| DealOptions { round, mix: None };
    let round = |name, items| Preset::new(name, format!("{items} items"), &options(Some(items)));
    vec![round("Short", 10), round("Long", 20), Preset::new("Endless", "no limit", &options(None))]
}
