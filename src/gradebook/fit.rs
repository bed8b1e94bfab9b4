//! Shortening a save for a platform that has little room. The browser keeps the whole.

use ninefold_core::Save;

use super::set_save;

/// A puzzle's or a set's `save` in at most `room` bytes, unless its board alone is longer.
pub fn within(save: &str, room: usize) -> Option<String> {
    if save.len() <= room {
        return Some(save.into());
    }
    match set_save::read(save) {
        Some(works) => Some(set_save::within(works, room)),
        None => Save::text_within(&Save::from_text(save).ok()?.current, room),
    }
}
