//! The new games that one tap starts.

use ninefold_core::Size;
use ninefold_core::puzzler::DealOptions;
use ninefold_language::t;

use crate::view::Preset;

pub fn all() -> Vec<Preset> {
    let preset = |(side, colors)| {
        let size = Size::new(side, side);
        let options = DealOptions { size, colors, ..DealOptions::default() };
        Preset::new(size.to_string(), t!("puzzler-colors", colors), &options)
    };
    [(5, 3), (7, 5), (10, 5)].map(preset).into()
}
