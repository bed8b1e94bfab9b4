//! The new games that one tap starts.

use ninefold_core::Size;
use ninefold_core::sliding::{DealOptions, title};

use crate::view::Preset;

pub fn all() -> Vec<Preset> {
    let preset = |side| {
        let size = Size::new(side, side);
        Preset::new(title(size), size.to_string(), &DealOptions { size, ..DealOptions::default() })
    };
    [3, 4, 5].map(preset).into()
}
