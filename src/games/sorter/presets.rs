//! The new games that one tap starts.

use ninefold_core::sorter::DealOptions;
use ninefold_language::t;

use crate::view::Preset;

pub fn all() -> Vec<Preset> {
    let options = |round| DealOptions { round, mix: None };
    let round = |name, items| Preset::new(name, t!("sorter-items", items), &options(Some(items)));
    vec![
        round(t!("sorter-short"), 10),
        round(t!("sorter-long"), 20),
        Preset::new(t!("sorter-endless"), t!("sorter-no-limit"), &options(None)),
    ]
}
