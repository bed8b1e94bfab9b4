//! The new games that one tap starts.

use ninefold_core::Size;
use ninefold_core::sliding::DealOptions;
use ninefold_language::puzzle_title;

use crate::view::Preset;

pub fn all() -> Vec<Preset> {
    let preset = |side| {
        let size = Size::new(side, side);
        let options = DealOptions { size, ..DealOptions::default() };
        Preset::new(puzzle_title(size.area() - 1), size.to_string(), &options)
    };
    [3, 4, 5].map(preset).into()
}
