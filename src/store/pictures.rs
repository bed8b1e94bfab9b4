//! The pictures that the player brought. Each is named by its content, so none replaces another.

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
    /// When it was brought.
    pub date: Option<Timestamp>,
}

impl PictureEntry {
    /// What the player reads.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Your picture" } else { &self.name }
    }
}

/// The id of the picture whose `data:` address is `data`.
pub fn id(data: &str) -> String {
    fingerprint(data)
}

/// The key of the picture `id`.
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
    device
        .set(&key, &envelope::join(&envelope::head(picture.date).with("name", &picture.name), data))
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
    let mut all: Vec<PictureEntry> = Vec::new();
    for key in device.keys(PREFIX) {
        if let Some(text) = device.get(&key)
            && let Ok((head, _)) = envelope::split(&text)
        {
            let (id, date) = (key[PREFIX.len()..].into(), envelope::date(&head));
            let place = all.partition_point(|other| other.date < date);
            all.insert(place, PictureEntry { id, name: envelope::text(&head, "name"), date });
        }
    }
    all
}
