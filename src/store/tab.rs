//! What a tab remembers over a reload, and which game it then opens.

use ninefold_core::{BoardOrigin, Link, SaveError, Status};

use super::games::{self, Stored};
use super::key_value::{Store, Stores, Unsaved};
use super::move_history::MoveHistory;
use super::saved_game::SavedGame;
use super::{envelope, set_aside, version_1};

/// The crash screen leaves a note under this key when the player suspects the saved game.
const AFRESH: &str = "afresh";

#[derive(Clone)]
pub struct Shown {
    pub saved: SavedGame,
    /// Its key on the device, if it is stored there as it stands.
    pub key: Option<String>,
}

impl From<Stored> for Shown {
    fn from(Stored { key, saved }: Stored) -> Self {
        Self { saved, key: Some(key) }
    }
}

/// What a slot held.
#[derive(Default)]
pub struct Loaded {
    pub game: Option<Shown>,
    /// What is wrong with the save that the slot should have opened.
    pub fault: Option<SaveError>,
}

fn copy_key(slot: &str) -> String {
    format!("shown:{slot}")
}

/// Remembers that this tab shows `shown` for the links of `slot`. It keeps a whole copy, since the
/// device's may be changed by another tab, or may not have been stored.
pub(super) fn remember(tab: &dyn Store, slot: &str, shown: &Shown) -> Result<(), Unsaved> {
    let head = envelope::head(None).with("key", shown.key.as_deref().unwrap_or_default());
    let stored = tab.set(&copy_key(slot), &envelope::join(&head, &shown.saved.to_text()));
    if stored.is_err() {
        // An older copy would set the game back.
        tab.remove(&copy_key(slot));
    }
    stored
}

/// Whether this tab has shown a game with moves in `slot`.
pub fn has_played(tab: &dyn Store, slot: &str) -> bool {
    recall(tab, slot).is_some_and(|shown| !shown.saved.is_blank())
}

pub(super) fn forget(tab: &dyn Store, slot: &str) {
    tab.remove(&copy_key(slot));
}

/// Removes the casual games in `slot` that have ended, so that none takes the place of a new try at
/// their board. Their results stay.
pub fn forget_ended(stores: Stores, slot: &str) {
    for Stored { key, saved } in games::in_slot(stores.device, slot) {
        if saved.is_casual() && saved.round().play.status() != Status::Playing {
            stores.device.remove(&key);
        }
    }
    forget(stores.tab, slot);
}

fn recall(tab: &dyn Store, slot: &str) -> Option<Shown> {
    let text = tab.get(&copy_key(slot))?;
    let (head, body) = envelope::split(&text).ok()?;
    let key = head.get("key").filter(|key| !key.is_empty()).map(String::from);
    Some(Shown { saved: SavedGame::from_text(body).ok()?, key })
}

/// Has this tab open `game` next, and gives the link to go to.
pub fn choose(stores: Stores, game: &Shown) -> Result<Link, Unsaved> {
    let link = game.saved.way_in();
    remember(stores.tab, &link.slot(), game)?;
    Ok(link)
}

/// Finds the game for `slot`: the one that this tab showed, or else the one played there last.
pub fn load(stores: Stores, slot: &str) -> Loaded {
    // Where there is no room to upgrade, the games of version 1 still open.
    let upgraded = version_1::upgrade(stores);
    let device: &dyn Store = upgraded.as_ref().map_or(stores.device, |staged| staged);

    let own = recall(stores.tab, slot).and_then(|own| as_it_stands(device, own));
    let loaded = match (own, games::current(device, slot)) {
        (Some(own), Some(Ok(current))) if gives_way(&own.saved, &current.saved) => {
            Loaded { game: Some(current.into()), fault: None }
        }
        (Some(own), _) => Loaded { game: Some(own), fault: None },
        (None, Some(Ok(current))) => Loaded { game: Some(current.into()), fault: None },
        (None, Some(Err(fault))) => Loaded { game: None, fault: Some(fault) },
        (None, None) => match best_on_links_board(device, slot) {
            Some(best) => Loaded { game: Some(best.into()), fault: None },
            None => Loaded { game: None, fault: version_1::fault(device, slot) },
        },
    };

    if stores.tab.get(AFRESH).is_none() {
        return loaded;
    }
    stores.tab.remove(AFRESH);
    stores.tab.remove(&copy_key(slot));
    if let Some(Shown { saved, key }) = loaded.game
        && set_aside::put(stores.device, slot, &saved.to_text()).is_ok()
        && let Some(key) = key
    {
        stores.device.remove(&key);
    }
    Loaded::default()
}

/// The tab's game after whatever other tabs have done to it. `None` if it was deleted.
fn as_it_stands(device: &dyn Store, own: Shown) -> Option<Shown> {
    let Some(key) = &own.key else { return Some(own) };
    let history = MoveHistory::of(own.saved.round());
    let unstored = Shown { key: None, ..own.clone() };
    match games::get(device, key) {
        Some(Ok(stored)) if MoveHistory::of(stored.saved.round()).contains(&history) => {
            Some(stored.into())
        }
        Some(_) => Some(unstored),
        None if !own.saved.is_listed() => Some(unstored),
        None => continuation(device, &own.saved).map(Shown::from),
    }
}

/// The game that has taken the place of `saved` under another key, as one from a backup does.
pub(super) fn continuation(device: &dyn Store, saved: &SavedGame) -> Option<Stored> {
    let history = MoveHistory::of(saved.round());
    let mut siblings = games::siblings(device, saved).into_iter();
    siblings.find(|other| MoveHistory::of(other.saved.round()).continues(&history))
}

/// Whether a tab leaves `own` for the slot's `current` game: a blank board for an imported game.
pub(super) fn gives_way(own: &SavedGame, current: &SavedGame) -> bool {
    own.is_blank() && !own.is_brought && current.is_brought
}

/// A win on the board that a link names, or else the latest try.
fn best_on_links_board(device: &dyn Store, slot: &str) -> Option<Stored> {
    let all = games::in_slot(device, slot).into_iter();
    let tries = all.filter(|stored| stored.saved.round().origin == BoardOrigin::Linked);
    tries.max_by_key(|stored| (stored.saved.is_won(), stored.saved.played))
}
