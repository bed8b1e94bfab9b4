//! The settings that every game has.

use ninefold_language::id;

use crate::store::settings::Toggle;

pub const TIMER: Toggle = Toggle { name: "timer", label: id!("game-show-timer"), default: true };

pub const ANIMATION: Toggle =
    Toggle { name: "animation", label: id!("game-animate"), default: true };

pub const SOUNDS: Toggle =
    Toggle { name: "sounds", label: id!("game-play-sounds"), default: false };

/// Whether the typed line shows even without the focus.
pub const TYPING: Toggle =
    Toggle { name: "typing", label: id!("game-show-typing"), default: false };
