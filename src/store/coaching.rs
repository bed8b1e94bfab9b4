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

/// Notes whether it is on `now`. If that fails, it is only forgotten at a reload.
pub fn note(tab: &dyn Store, link: &Link, now: bool) {
    if is_on(tab, link) != now {
        let _ = tab.set(&key(link), if now { "1" } else { "0" });
    }
}
