//! The new games that one tap starts.

use ninefold_core::Difficulty::{Easy, Hard, Medium};
use ninefold_core::lightup::DealOptions;
use ninefold_core::{Difficulty, Size};
use ninefold_language::Words;

use crate::view::Preset;

pub fn all() -> Vec<Preset> {
    let preset = |(side, difficulty): (usize, Difficulty)| {
        let size = Size::new(side, side);
        Preset::new(size.to_string(), difficulty.words(), &DealOptions { size, difficulty })
    };
    [(5, Easy), (7, Easy), (7, Medium), (10, Medium), (10, Hard), (14, Hard)].map(preset).into()
}
