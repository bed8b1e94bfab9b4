//! Whether the coach is on. A tab remembers that for each link, so no other game gets help by it.

use ninefold_core::Link;

use super::key_value::Store;

fn key(link: &Link) -> String {
    format!("coach:{}", link.slot())
}

/// Whether the player has switched it on under `link`, or else whether the link does.
pub fn is_on(tab: &dyn Store, link: &Link) -> bool {
    tab.get(&key(link)).map_or(link.settings().is_coached, |switch| switch == "1")
}

/// Notes the player's choice. If that fails, it is only forgotten at a reload.
pub fn switch(tab: &dyn Store, link: &Link, is_on: bool) {
    let _ = tab.set(&key(link), if is_on { "1" } else { "0" });
}
