//! The sliding puzzle's own settings, beside the picture and its crop.

use crate::store::settings::{ListedSetting, Toggle};

pub const CURSOR: Toggle =
    Toggle { name: "cursor", label: "Arrow keys move a cursor, not the tiles", default: false };

/// When the tiles of a picture show their numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    WhereAlike,
    Always,
    Never,
}

impl ListedSetting for Numbers {
    const NAMES: (&str, &str) = ("numbers", "Numbers over the picture");
    const VALUES: &[(&str, &str, Self)] = &[
        ("", "Where tiles look alike", Self::WhereAlike),
        ("1", "Always", Self::Always),
        ("0", "Never", Self::Never),
    ];
}

/// How a pointer slides tiles, beside pressing them.
#[derive(Clone, Copy, PartialEq)]
pub enum Steering {
    Swipe,
    /// The gap follows a pointer that is held down.
    Drag,
    /// It follows a mouse that isn't, too.
    Hover,
}

impl ListedSetting for Steering {
    const NAMES: (&str, &str) = ("steering", "Slide tiles by");
    const VALUES: &[(&str, &str, Self)] = &[
        ("", "Pressing or swiping each", Self::Swipe),
        ("drag", "One long drag", Self::Drag),
        ("hover", "Hovering, or one long drag", Self::Hover),
    ];
}

/// What the colours of the tiles show.
#[derive(Clone, Copy, PartialEq)]
pub enum Colors {
    InPlace,
    Rows,
    Fringes,
}

impl ListedSetting for Colors {
    const NAMES: (&str, &str) = ("tile-colors", "Colour the tiles");
    const VALUES: &[(&str, &str, Self)] = &[
        ("", "When they are in place", Self::InPlace),
        ("rows", "By row", Self::Rows),
        ("fringes", "By fringe (a row with its column)", Self::Fringes),
    ];
}
