//! Saves that can't be read, or that the player suspected of a crash. Only the player removes them.

use ninefold_core::{Save, SaveError};

use super::drafts::{self, Draft};
use super::key_value::{Store, Unsaved, entries, free_key};
use super::saved_game::SavedGame;
use super::{games, version_1};

pub(super) const PREFIX: &str = "aside:";

pub struct SetAside {
    pub key: String,
    pub text: String,
    /// Its game, or why that can't be read.
    pub game: Result<SavedGame, SaveError>,
}

/// Keeps `text` under a key of its own, and says whether it wasn't kept already.
pub(super) fn put(device: &dyn Store, slot: &str, text: &str) -> Result<bool, Unsaved> {
    let is_new = all(device).iter().all(|kept| kept.text != text);
    if is_new {
        device.set(&free_key(device, &format!("{PREFIX}{slot}:")), text)?;
    }
    Ok(is_new)
}

/// Every save that was set aside, or that can't be read. Those stay in their places, since a newer
/// release may be looking for them there.
pub fn all(device: &dyn Store) -> Vec<SetAside> {
    let read = |(key, text): (String, String)| {
        let game = if key.starts_with(drafts::PREFIX) {
            Err(Draft::from_text(&text).err()?)
        } else {
            read_game(&key, &text)
        };
        (game.is_err() || key.starts_with(PREFIX)).then_some(SetAside { key, text, game })
    };
    let prefixes = [PREFIX, version_1::SAVE, games::PREFIX, drafts::PREFIX];
    prefixes.into_iter().flat_map(|prefix| entries(device, prefix)).filter_map(read).collect()
}

/// Reads a game of either version.
fn read_game(key: &str, text: &str) -> Result<SavedGame, SaveError> {
    SavedGame::from_text(text).or_else(|fault| match Save::from_text(text) {
        Ok(save) => Ok(version_1::saved_game(slot_in(key), save, "")),
        Err(SaveError::Newer) if !text.starts_with("version=2&") => Err(SaveError::Newer),
        Err(_) => Err(fault),
    })
}

/// The slot that a save's key names.
pub(super) fn slot_in(key: &str) -> &str {
    key.split(':').nth(1).unwrap_or_default()
}

/// Makes `saved`, which was set aside under `key`, one of the player's games again.
pub fn take_back(
    device: &dyn Store,
    key: &str,
    saved: SavedGame,
) -> Result<games::Stored, Unsaved> {
    let added = games::add(device, saved)?;
    device.remove(key);
    games::get(device, &added.key).and_then(Result::ok).ok_or(Unsaved)
}
