//! Upgrading what version 1 stored.
//!
//! Version 2 keeps games, drafts and pictures under keys that version 1 never writes. So a release
//! that an old service worker still serves can't harm them, and whatever is played there is added
//! at the next load.

use ninefold_core::{BoardOrigin, Game, Link, Save, SaveError};

use super::drafts::{self, Draft};
use super::key_value::{Store, Stores, Unsaved, entries, named_values};
use super::pictures::{self, PictureEntry};
use super::saved_game::SavedGame;
use super::transaction::Transaction;
use super::{games, set_aside, settings};

/// Before a slot: its game.
pub(super) const SAVE: &str = "save:";
/// Before a slot: its unfinished games, a save a line.
const SHELF: &str = "shelf:";
/// The player's one picture.
pub(super) const PICTURE: &str = "picture";
/// After a game's name: its one draft. It is a key or the name of a setting.
const DRAFT: &str = "-draft";
/// The setting for the one crop of all pictures.
const CROP: &str = "crop";

/// Upgrades what is on the device. If there is no room for that, nothing changes, and this gives
/// the device as it would have been.
pub fn upgrade(stores: Stores<'_>) -> Option<Transaction<'_>> {
    let staged = Transaction::over(stores.device);
    let mut outcome = upgrade_in(&staged);
    // A tab's copy may be a game that another tab displaced.
    let copies = entries(stores.tab, SAVE);
    for (key, text) in &copies {
        if let Ok(save) = Save::from_text(text) {
            outcome = outcome.and(add_if_listed(&staged, saved_game(&key[SAVE.len()..], save, "")));
        }
    }
    if outcome.and_then(|()| staged.commit()).is_err() {
        return Some(staged);
    }
    copies.iter().for_each(|(key, _)| stores.tab.remove(key));
    None
}

pub(super) fn upgrade_in(store: &Transaction) -> Result<(), Unsaved> {
    let picture = upgrade_settings(store)?;
    for (key, text) in entries(store, SAVE) {
        // One that can't be read stays where it is.
        let Ok(save) = Save::from_text(&text) else { continue };
        let slot = &key[SAVE.len()..];
        // The game before a new one wasn't always shelved. A link's own is in that link's slot.
        if let Some(round) =
            save.previous.clone().filter(|round| round.origin != BoardOrigin::Linked)
        {
            add_if_listed(
                store,
                saved_game(slot, Save { current: round, previous: None }, &picture),
            )?;
        }
        let saved = saved_game(slot, save, &picture);
        let is_slot_free = games::current(store, slot).is_none();
        if is_slot_free || !saved.is_blank() {
            let added = games::add(store, saved)?;
            if is_slot_free {
                games::make_current(store, slot, &added.key)?;
            }
        }
        store.remove(&key);
    }
    for (key, text) in entries(store, SHELF) {
        let slot = &key[SHELF.len()..];
        for line in text.lines().filter(|line| !line.is_empty()) {
            match Save::from_text(line) {
                Ok(save) => drop(games::add(store, saved_game(slot, save, &picture))?),
                Err(_) => drop(set_aside::put(store, slot, line)?),
            }
        }
        store.remove(&key);
    }
    for key in store.keys("") {
        if let Some(game) = key.strip_suffix(DRAFT) {
            add_draft(store, game, &store.get(&key).unwrap_or_default())?;
            store.remove(&key);
        }
    }
    Ok(())
}

/// Gives the picture, its crop and a draft places of their own, and returns the setting `picture`.
fn upgrade_settings(store: &dyn Store) -> Result<String, Unsaved> {
    let old = named_values(store, settings::KEY);
    let mut new = old.clone();
    let mut picture = old.get(settings::PICTURE).unwrap_or_default().to_string();
    if let Some(data) = store.get(PICTURE) {
        let id = pictures::id(&data);
        if picture.starts_with(pictures::OWN) {
            picture = [pictures::OWN, &id].concat();
            new.set(settings::PICTURE, &picture);
        }
        pictures::put(store, &PictureEntry { id, name: String::new(), date: None }, &data)?;
        store.remove(PICTURE);
    }
    for (name, value) in old.iter() {
        if name == CROP {
            new = new.without(name).with(&settings::of_picture(name, &picture), value);
        } else if let Some(game) = name.strip_suffix(DRAFT) {
            add_draft(store, game, value)?;
            new = new.without(name);
        }
    }
    if new != old {
        store.set(settings::KEY, &new.to_string())?;
    }
    Ok(picture)
}

fn add_if_listed(store: &dyn Store, saved: SavedGame) -> Result<(), Unsaved> {
    if saved.is_listed() { games::add(store, saved).map(drop) } else { Ok(()) }
}

fn add_draft(store: &dyn Store, game: &str, text: &str) -> Result<(), Unsaved> {
    if !text.is_empty() {
        drafts::add(store, &Draft::new(game, "Puzzle 1".into(), text.into()))?;
    }
    Ok(())
}

/// The stored game for a save of version 1. A slot is a hash, so the link is known only where it has
/// no parameters. Any board that a link named may be an assignment, and is kept as one.
pub(super) fn saved_game(slot: &str, save: Save, picture: &str) -> SavedGame {
    let game = Game::named(slot).ok().filter(|game| *game == save.current.play.game());
    SavedGame {
        slot: slot.into(),
        link: game.map(Link::to),
        is_assigned: save.current.origin == BoardOrigin::Linked,
        is_brought: true,
        picture: picture.into(),
        played: None,
        save,
    }
}

/// What is wrong with the save in `slot`, if one is left there.
pub(super) fn fault(device: &dyn Store, slot: &str) -> Option<SaveError> {
    Save::from_text(&device.get(&[SAVE, slot].concat())?).err()
}
