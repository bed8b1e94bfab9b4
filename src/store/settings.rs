//! The player's preferences, shared by all games.
//!
//! They are stored as named values. Names that this release doesn't know are kept.

use ninefold_core::{Link, Params};

use super::key_value::{Store, Unsaved, named_values};

const KEY: &str = "settings";

/// A preference that is a type of its own.
pub trait Setting {
    /// Its name among the settings of all games.
    const NAME: &'static str;
    /// Whether a link may choose it for its own page, as a parameter of that name.
    const IN_LINKS: bool = false;

    /// The value that `text` stands for. Any text gives one, and an empty text the default.
    fn read(text: &str) -> Self;

    /// The text that is stored.
    fn write(&self) -> String;
}

/// A preference that is on or off.
#[derive(Clone, Copy, PartialEq)]
pub struct Toggle {
    /// Its name among the settings of all games.
    pub name: &'static str,
    /// What the player reads.
    pub label: &'static str,
    /// Whether it is on at first.
    pub default: bool,
}

/// A new value of one preference.
#[derive(Clone, PartialEq)]
pub struct Change {
    name: &'static str,
    text: String,
}

impl Change {
    /// The change to `value`.
    pub fn to<S: Setting>(value: &S) -> Self {
        Self { name: S::NAME, text: value.write() }
    }

    /// The change that turns `toggle` on or off.
    pub fn toggle(toggle: Toggle, is_on: bool) -> Self {
        Self { name: toggle.name, text: u8::from(is_on).to_string() }
    }

    /// Stores this change, and leaves what other tabs have changed meanwhile.
    pub fn store(&self, device: &dyn Store) -> Result<(), Unsaved> {
        device.set(KEY, &named_values(device, KEY).with(self.name, &self.text).to_string())
    }
}

/// The preferences that hold on one page.
#[derive(Clone, Default, PartialEq)]
pub struct Preferences {
    own: Params,
    /// What the link chooses, until the player chooses otherwise.
    linked: Params,
}

impl Preferences {
    /// The preferences as they are stored.
    pub fn load(device: &dyn Store) -> Self {
        Self { own: named_values(device, KEY), linked: Params::new() }
    }

    /// These preferences, with those that `link` chooses.
    #[must_use]
    pub fn under(self, link: &Link) -> Self {
        Self { linked: link.params().clone(), ..self }
    }

    /// These preferences after `change`.
    #[must_use]
    pub fn with(self, Change { name, text }: &Change) -> Self {
        Self { own: self.own.with(name, text), linked: self.linked.without(name) }
    }

    /// The value of a setting.
    pub fn get<S: Setting>(&self) -> S {
        let linked = if S::IN_LINKS { self.linked.get(S::NAME) } else { None };
        S::read(linked.or(self.own.get(S::NAME)).unwrap_or_default())
    }

    /// Whether `toggle` is on.
    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.own.get(toggle.name).map_or(toggle.default, |value| value == "1")
    }
}
