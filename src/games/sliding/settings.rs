//! The sliding puzzle's own settings, beside the picture and its crop.

use crate::controls::{Choice, SelectProps, Settings};
use crate::store::settings::{Setting, Toggle};

pub const CURSOR: Toggle =
    Toggle { name: "cursor", label: "Arrow keys move a cursor, not the tiles", default: false };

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
        Self::WhereAlike.choice().into_named(text)
    }

    fn write(&self) -> String {
        self.choice().selected_name()
    }
}

/// The settings that are chosen from lists.
pub fn lists(settings: &Settings) -> Vec<SelectProps> {
    vec![
        Steering::choice().selecting(&settings.get()).calling(&settings.setter()),
        Colors::choice().selecting(&settings.get()).calling(&settings.setter()),
    ]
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

impl Steering {
    fn choice() -> Choice<Self> {
        Choice::new(Self::NAME, "Slide tiles by")
            .or("", "Pressing or swiping each", Self::Swipe)
            .or("drag", "One long drag", Self::Drag)
            .or("hover", "Hovering, or one long drag", Self::Hover)
    }
}

impl Setting for Steering {
    const NAME: &'static str = "steering";

    fn read(text: &str) -> Self {
        Self::choice().into_named(text)
    }

    fn write(&self) -> String {
        Self::choice().selecting(self).selected_name()
    }
}

/// What the colours of the tiles show.
#[derive(Clone, Copy, PartialEq)]
pub enum Colors {
    InPlace,
    Rows,
    Fringes,
}

impl Colors {
    fn choice() -> Choice<Self> {
        Choice::new(Self::NAME, "Colour the tiles")
            .or("", "When they are in place", Self::InPlace)
            .or("rows", "By row", Self::Rows)
            .or("fringes", "By fringe (a row with its column)", Self::Fringes)
    }
}

impl Setting for Colors {
    const NAME: &'static str = "tile-colors";

    fn read(text: &str) -> Self {
        Self::choice().into_named(text)
    }

    fn write(&self) -> String {
        Self::choice().selecting(self).selected_name()
    }
}
