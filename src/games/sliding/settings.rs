//! The sliding puzzle's own settings, beside the picture and its crop.

use crate::components::Choice;
use crate::store::settings::{Setting, Toggle};

pub const CURSOR: Toggle = Toggle {
    name: "cursor",
    label: "Arrow keys move a cursor, not the tiles (for screen readers)",
    default: false,
};

/// When the tiles of a picture show their numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    WhereAlike,
    Always,
    Never,
}

impl Numbers {
    /// All three, with this one selected.
    pub fn choice(self) -> Choice<Self> {
        Choice::new(Self::NAME, "Numbers over the picture")
            .or("", "Where tiles look alike", Self::WhereAlike)
            .or("1", "Always", Self::Always)
            .or("0", "Never", Self::Never)
            .selecting(&self)
    }
}

impl Setting for Numbers {
    const NAME: &'static str = "numbers";

    fn read(text: &str) -> Self {
        match text {
            "1" => Self::Always,
            "0" => Self::Never,
            _ => Self::WhereAlike,
        }
    }

    fn write(&self) -> String {
        match self {
            Self::WhereAlike => String::new(),
            Self::Always => "1".into(),
            Self::Never => "0".into(),
        }
    }
}
