//! The pictures that the player brought. Each is named by its content, so none replaces another.

use ninefold_language::t;

use super::envelope::{self, Timestamp};
use super::key_value::{Store, Unsaved, fingerprint, is_nearly_full};
use super::version_1;

pub(super) const PREFIX: &str = "picture:";

/// What the setting `picture` has before the id of one of these.
pub const OWN: &str = "own";

/// A stored picture, without its content.
#[derive(Clone, PartialEq)]
pub struct PictureEntry {
    /// What settings and games call it.
    pub id: String,
    /// The name of its file. Version 1 didn't store that.
    pub name: String,
    pub date: Option<Timestamp>,
}

impl PictureEntry {
    pub fn title(&self) -> &str {
        if self.name.is_empty() { t!("my-games-your-picture") } else { &self.name }
    }
}

/// The id of the picture whose `data:` address is `data`.
pub fn id(data: &str) -> String {
    fingerprint(data)
}

pub fn key(id: &str) -> String {
    [PREFIX, id].concat()
}

/// Stores a picture, unless that would leave little room for games.
pub fn add(device: &dyn Store, picture: &PictureEntry, data: &str) -> Result<(), Unsaved> {
    let is_new = device.get(&key(&picture.id)).is_none();
    if is_new && is_nearly_full(device, data.len()) {
        return Err(Unsaved);
    }
    put(device, picture, data)
}

pub(super) fn put(device: &dyn Store, picture: &PictureEntry, data: &str) -> Result<(), Unsaved> {
    let key = key(&picture.id);
    if device.get(&key).is_some() {
        return Ok(());
    }
    let head = envelope::head(picture.date).with("name", &picture.name);
    device.set(&key, &envelope::join(&head, data))
}

/// The `data:` address of the picture `id`.
pub fn get(device: &dyn Store, id: &str) -> Option<String> {
    match device.get(&key(id)) {
        Some(text) => Some(envelope::split(&text).ok()?.1.into()),
        // There may have been no room to upgrade.
        None => device.get(version_1::PICTURE),
    }
}

/// Every picture, oldest first.
pub fn all(device: &dyn Store) -> Vec<PictureEntry> {
    let read = |key: &String| {
        let (head, _) = envelope::split(&device.get(key)?).ok()?;
        let (id, name) = (key[PREFIX.len()..].into(), envelope::text(&head, "name"));
        Some(PictureEntry { id, name, date: envelope::date(&head) })
    };
    let mut all: Vec<_> = device.keys(PREFIX).iter().rev().filter_map(read).collect();
    all.sort_by_key(|picture| picture.date);
    all
}
