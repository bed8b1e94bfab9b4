//! The new games that one tap starts.

use ninefold_core::Difficulty::{Easy, Hard};
use ninefold_core::pieces::DealOptions;
use ninefold_core::{Difficulty, Size};
use ninefold_language::{Words, t};

use crate::view::Preset;

pub fn all() -> Vec<Preset> {
    let new_set = |rows, cols, difficulty: Difficulty| {
        let size = Size::new(rows, cols);
        Preset::new(size.to_string(), difficulty.words(), &DealOptions::New(size, difficulty))
    };
    vec![
        new_set(2, 2, Easy),
        new_set(2, 3, Easy),
        new_set(3, 3, Easy),
        Preset::new("3×3", t!("pieces-classic"), &DealOptions::Classic),
        new_set(3, 3, Hard),
        new_set(4, 4, Hard),
    ]
}
