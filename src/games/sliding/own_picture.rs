//! Keeping the pictures that the player brought.

use std::cell::RefCell;

use ninefold_core::Refusal;
use web_sys::File;

use super::crop::Crop;
use super::picture_choice::PictureChoice;
use crate::browser::picture::Picture;
use crate::browser::storage::{self, STORES};
use crate::browser::{clock, release};
use crate::store::pictures::{self, PictureEntry};
use crate::store::settings::{Preferences, Setting};

thread_local! {
    /// The pictures of this visit that couldn't be stored, each with its `data:` address.
    static UNSTORED: RefCell<Vec<(PictureEntry, String)>> = const { RefCell::new(Vec::new()) };
}

/// A picture that has just become one of the player's own.
pub struct Adopted {
    /// The setting that shows it.
    pub choice: PictureChoice,
    /// Whether it was stored. If not, it lasts for this visit.
    pub is_stored: bool,
}

/// Adds the picture in `file` to the player's own.
pub async fn adopt(file: &File) -> Result<Adopted, Refusal> {
    let data = Picture::from_file(file).await?.to_text();
    let id = pictures::id(&data);
    let entry = PictureEntry { id: id.clone(), name: file.name(), date: Some(clock::today()) };
    let is_stored = pictures::add(STORES.device, &entry, &data).is_ok();
    if is_stored {
        storage::ask_to_last();
    } else {
        UNSTORED.with_borrow_mut(|unstored| unstored.push((entry, data)));
    }
    Ok(Adopted { choice: PictureChoice::Own { id }, is_stored })
}

/// The player's own pictures, oldest first.
pub fn own_pictures() -> Vec<PictureEntry> {
    let mut all = pictures::all(STORES.device);
    UNSTORED.with_borrow(|unstored| all.extend(unstored.iter().map(|(entry, _)| entry.clone())));
    all
}

/// The `data:` address of the picture `id`. A file that holds an assignment has that assignment's
/// picture, and a link with no id means the latest.
pub fn own_picture(id: &str) -> Option<String> {
    let unstored = UNSTORED.with_borrow(|unstored| {
        unstored.iter().find(|(entry, _)| entry.id == id).map(|(_, data)| data.clone())
    });
    let assigned = || release::assigned(PictureChoice::NAME);
    match id {
        "" => assigned().or_else(|| own_picture(&own_pictures().pop()?.id)),
        _ => unstored.or_else(|| pictures::get(STORES.device, id)).or_else(assigned),
    }
}

/// The crop that the player chose for `picture`.
pub fn own_crop(picture: &PictureChoice) -> Crop {
    Preferences::load(STORES.device).for_game(&picture.write()).get()
}
