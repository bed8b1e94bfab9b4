//! The settings that every game has.

use ninefold_language::id;

use crate::store::settings::Toggle;

pub const TIMER: Toggle = Toggle { name: "timer", label: id!("Show the timer"), default: true };

pub const ANIMATION: Toggle =
    Toggle { name: "animation", label: id!("Animate moves"), default: true };

pub const SOUNDS: Toggle = Toggle { name: "sounds", label: id!("Play sounds"), default: false };

/// Whether the typed line shows even without the focus.
pub const TYPING: Toggle = Toggle {
    name: "typing",
    label: id!("Show the line for typed moves (for voice control)"),
    default: false,
};
