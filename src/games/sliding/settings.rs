//! The sliding puzzle's own settings, beside the picture and its crop.

use ninefold_language::{MessageId, id};

use crate::store::settings::{ListedSetting, Toggle};

pub const CURSOR: Toggle = Toggle { name: "cursor", label: id!("sliding-cursor"), default: false };

/// When the tiles of a picture show their numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    WhereAlike,
    Always,
    Never,
}

impl ListedSetting for Numbers {
    const NAMES: (&str, MessageId) = ("numbers", id!("sliding-numbers"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("sliding-numbers-alike"), Self::WhereAlike),
        ("1", id!("sliding-numbers-always"), Self::Always),
        ("0", id!("sliding-numbers-never"), Self::Never),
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
    const NAMES: (&str, MessageId) = ("steering", id!("sliding-steering"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("sliding-steering-swipe"), Self::Swipe),
        ("drag", id!("sliding-steering-drag"), Self::Drag),
        ("hover", id!("sliding-steering-hover"), Self::Hover),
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
    const NAMES: (&str, MessageId) = ("tile-colors", id!("sliding-colors"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("sliding-colors-home"), Self::InPlace),
        ("rows", id!("sliding-colors-rows"), Self::Rows),
        ("fringes", id!("sliding-colors-fringes"), Self::Fringes),
    ];
}
