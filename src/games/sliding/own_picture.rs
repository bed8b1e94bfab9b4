//! Keeping the picture that the player brought.

use std::cell::RefCell;

use ninefold_core::Refusal;
use web_sys::File;

use super::crop::Crop;
use super::pictured::Pictured;
use crate::platform::picture::Picture;
use crate::platform::release;
use crate::platform::storage::STORES;
use crate::store::Unsaved;
use crate::store::settings::Preferences;

const KEY: &str = "picture";

/// The picture that the player chose in this visit.
#[derive(Clone)]
struct Chosen {
    picture: Picture,
    is_stored: bool,
}

thread_local! {
    static CHOSEN: RefCell<Option<Chosen>> = const { RefCell::new(None) };
}

/// Makes the picture in `file` the player's own. The inner result says whether it could be stored;
/// if not, it still lasts for this visit.
pub async fn adopt(file: &File) -> Result<Result<(), Unsaved>, Refusal> {
    let picture = Picture::from_file(file).await?;
    let stored = STORES.device.set(KEY, &picture.to_text());
    CHOSEN.set(Some(Chosen { picture, is_stored: stored.is_ok() }));
    Ok(stored)
}

/// The player's own picture, as a `data:` address.
pub fn own_picture() -> Option<String> {
    match CHOSEN.with_borrow(Clone::clone) {
        Some(Chosen { picture, is_stored: false }) => Some(picture.to_text()),
        _ => release::assigned(KEY).or_else(|| STORES.device.get(KEY)),
    }
}

/// The player's own picture, decoded.
pub async fn decoded() -> Option<Picture> {
    match CHOSEN.with_borrow(Clone::clone) {
        Some(chosen) => Some(chosen.picture),
        None => Picture::from_text(&own_picture()?).await,
    }
}

/// The crop that the player chose for their own picture.
pub fn own_crop() -> Crop {
    let preferences = Preferences::load(STORES.device);
    if preferences.get::<Pictured>().is_own() { preferences.get() } else { Crop::default() }
}
