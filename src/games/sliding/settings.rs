//! The sliding puzzle's own settings, beside the picture and its crop.

use ninefold_language::{MessageId, id};

use crate::store::settings::{ListedSetting, Toggle};

pub const CURSOR: Toggle = Toggle {
    name: "cursor",
    label: id!("Arrow keys move a cursor, not the tiles"),
    default: false,
};

/// When the tiles of a picture show their numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    WhereAlike,
    Always,
    Never,
}

impl ListedSetting for Numbers {
    const NAMES: (&str, MessageId) = ("numbers", id!("Numbers over the picture"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("Where tiles look alike"), Self::WhereAlike),
        ("1", id!("Always"), Self::Always),
        ("0", id!("Never"), Self::Never),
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
    const NAMES: (&str, MessageId) = ("steering", id!("Slide tiles by"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("Pressing or swiping each"), Self::Swipe),
        ("drag", id!("One long drag"), Self::Drag),
        ("hover", id!("Hovering, or one long drag"), Self::Hover),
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
    const NAMES: (&str, MessageId) = ("tile-colors", id!("Colour the tiles"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("When they are in place"), Self::InPlace),
        ("rows", id!("By row"), Self::Rows),
        ("fringes", id!("By fringe (a row with its column)"), Self::Fringes),
    ];
}
