//! The games on the device.
//!
//! Each has a key of its own, so that storing one never touches another. A link's slot only points
//! at the game that was played there last.

use ninefold_core::{Link, SaveError};

use super::key_value::{Store, Unsaved, entries, free_key};
use super::move_history::{MoveHistory, board_name};
use super::saved_game::{Retention, SavedGame};
use super::{help, results};

pub(super) const PREFIX: &str = "game:";
pub(super) const CURRENT: &str = "current:";

/// How many casual games stay that were left for a new one.
pub const RECENT: usize = 50;

#[derive(Clone)]
pub struct Stored {
    pub key: String,
    pub saved: SavedGame,
}

/// The link under which the first release stored this element's game, if that is another. It made
/// the element's id from the whole address of its page, with the query.
pub fn former(link: &Link) -> Option<Link> {
    Link::new(link.game(), link.params().clone().with("id", link.get("former-id")?)).ok()
}

/// Every game that can be read.
pub fn all(device: &dyn Store) -> Vec<Stored> {
    under(device, PREFIX)
}

/// The games that were played in `slot`.
pub fn in_slot(device: &dyn Store, slot: &str) -> Vec<Stored> {
    under(device, &format!("{PREFIX}{slot}:"))
}

/// The games in the slot of `saved` that began on its board.
pub(super) fn siblings(device: &dyn Store, saved: &SavedGame) -> Vec<Stored> {
    under(device, &stem(saved))
}

fn under(device: &dyn Store, prefix: &str) -> Vec<Stored> {
    device.keys(prefix).iter().filter_map(|key| get(device, key)?.ok()).collect()
}

pub(super) fn get(device: &dyn Store, key: &str) -> Option<Result<Stored, SaveError>> {
    let text = device.get(key)?;
    Some(SavedGame::from_text(&text).map(|saved| Stored { key: key.into(), saved }))
}

/// A key for `saved` that no game has.
pub(super) fn new_key(device: &dyn Store, saved: &SavedGame) -> String {
    free_key(device, &stem(saved))
}

fn stem(saved: &SavedGame) -> String {
    format!("{PREFIX}{}:{}:", saved.slot, board_name(&saved.round().play))
}

/// The key of the game that `slot` opens. That game may be gone.
pub(super) fn current_key(device: &dyn Store, slot: &str) -> Option<String> {
    device.get(&[CURRENT, slot].concat())
}

/// The game that `slot` opens.
pub(super) fn current(device: &dyn Store, slot: &str) -> Option<Result<Stored, SaveError>> {
    get(device, &current_key(device, slot)?)
}

pub(super) fn make_current(device: &dyn Store, slot: &str, key: &str) -> Result<(), Unsaved> {
    device.set(&[CURRENT, slot].concat(), key)
}

/// Stores what outlasts a game: that it had help, and a casual win's result.
pub(super) fn note(device: &dyn Store, saved: &SavedGame) -> Result<(), Unsaved> {
    help::note(device, saved.round())?;
    if saved.is_casual() && saved.is_won() { results::note(device, saved) } else { Ok(()) }
}

/// Where a game from elsewhere went.
pub(super) struct Added {
    pub key: String,
    /// Whether the device had neither this game nor its continuation.
    pub is_new: bool,
}

/// Adds a game from elsewhere. It replaces only the games that it continues.
pub(super) fn add(device: &dyn Store, saved: SavedGame) -> Result<Added, Unsaved> {
    let saved = SavedGame { is_brought: true, ..saved };
    note(device, &saved)?;
    let history = MoveHistory::of(saved.round());
    let mut outdated = Vec::new();
    for Stored { key, saved: other } in siblings(device, &saved) {
        let others = MoveHistory::of(other.round());
        if others.continues(&history) {
            return Ok(Added { key, is_new: false });
        }
        if history.continues(&others) {
            outdated.push(key);
        }
    }
    // Under a new key, so that an import which fails has nothing to put back.
    let key = new_key(device, &saved);
    device.set(&key, &saved.to_text())?;
    retire(device, &outdated, &key, &saved.slot)?;
    Ok(Added { key, is_new: true })
}

/// Removes the games that the one under `heir` continues.
pub(super) fn retire(
    device: &dyn Store,
    outdated: &[String],
    heir: &str,
    slot: &str,
) -> Result<(), Unsaved> {
    for key in outdated.iter().filter(|key| *key != heir) {
        if current_key(device, slot).as_ref() == Some(key) {
            make_current(device, slot, heir)?;
        }
        device.remove(key);
    }
    Ok(())
}

/// Removes the games that are no longer to be kept, but not the one under `shown`.
pub(super) fn tidy(device: &dyn Store, shown: &str) {
    let currents = entries(device, CURRENT);
    let mut left = Vec::new();
    for (key, text) in entries(device, PREFIX) {
        if key == shown || currents.iter().any(|(_, current)| *current == key) {
            continue;
        }
        match Retention::in_text(&text) {
            Some((Retention::WhileCurrent, _)) => remove_if_readable(device, &key),
            Some((Retention::WhileRecent, played)) => left.push((played, key)),
            Some((Retention::Always, _)) | None => {}
        }
    }
    left.sort_by_key(|(played, _)| *played);
    for (_, key) in left.iter().rev().skip(RECENT) {
        remove_if_readable(device, key);
    }
}

/// What can't be read is the player's to delete.
fn remove_if_readable(device: &dyn Store, key: &str) {
    if matches!(get(device, key), Some(Ok(_))) {
        device.remove(key);
    }
}
