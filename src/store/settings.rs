//! The player's preferences, shared by all games.
//!
//! They are stored as named values. Names that this release doesn't know are kept.

use ninefold_core::{Link, Params};
use ninefold_language::MessageId;

use super::key_value::{Store, Unsaved, named_values};

pub(super) const KEY: &str = "settings";

/// The name of the setting that each game keeps for itself, and that others may belong to.
pub(crate) const PICTURE: &str = "picture";

/// What the setting `name` is stored under, where each picture has its own.
pub(super) fn of_picture(name: &str, picture: &str) -> String {
    format!("{name}-{picture}")
}

/// A preference that is a type of its own.
pub trait Setting {
    /// Its name among the settings of all games.
    const NAME: &'static str;
    /// Whether a link may choose it for its own page, as a parameter of that name.
    const IN_LINKS: bool = false;
    /// Whether each picture has a value of its own.
    const OF_PICTURE: bool = false;

    /// The value that `text` stands for. Any text gives one, and an empty text the default.
    fn read(text: &str) -> Self;

    /// The text that is stored.
    fn write(&self) -> String;
}

/// A preference that is one of a few values.
pub(crate) trait ListedSetting: Copy + PartialEq + 'static {
    /// Its name among the settings of all games, and its label.
    const NAMES: (&str, MessageId);
    /// Each value's stored text and label, and the value. The first is the default.
    const VALUES: &[(&str, MessageId, Self)];
}

impl<S: ListedSetting> Setting for S {
    const NAME: &str = S::NAMES.0;

    fn read(text: &str) -> Self {
        S::VALUES.iter().find(|(stored, ..)| *stored == text).unwrap_or(&S::VALUES[0]).2
    }

    fn write(&self) -> String {
        S::VALUES.iter().find(|(.., value)| value == self).unwrap_or(&S::VALUES[0]).0.into()
    }
}

/// A preference that is on or off.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Toggle {
    /// Its name among the settings of all games.
    pub name: &'static str,
    pub label: MessageId,
    pub default: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) struct SettingChange {
    name: &'static str,
    is_of_picture: bool,
    text: String,
}

impl SettingChange {
    pub fn to<S: Setting>(value: &S) -> Self {
        Self { name: S::NAME, is_of_picture: S::OF_PICTURE, text: value.write() }
    }

    pub fn toggle(toggle: Toggle, is_on: bool) -> Self {
        Self { name: toggle.name, is_of_picture: false, text: u8::from(is_on).to_string() }
    }
}

/// The preferences that hold on one page.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Preferences {
    own: Params,
    /// What the link chooses, until the player chooses otherwise.
    linked: Params,
    /// The picture of this page's game, where the link chooses none. Other tabs don't change it.
    picture: String,
}

impl Preferences {
    pub fn load(device: &dyn Store) -> Self {
        let own = named_values(device, KEY);
        Self { picture: own.get(PICTURE).unwrap_or_default().into(), own, linked: Params::new() }
    }

    /// These preferences, with those that `link` chooses.
    #[must_use]
    pub fn under(self, link: &Link) -> Self {
        Self { linked: link.params().clone(), ..self }
    }

    /// These preferences, for a game that was played with `picture`. An empty one is numbers only.
    #[must_use]
    pub fn for_game(self, picture: &str) -> Self {
        Self { picture: picture.into(), ..self }
    }

    /// Takes up what other tabs have stored.
    pub fn reload(&mut self, device: &dyn Store) {
        self.own = self.own.clone().and(&named_values(device, KEY));
    }

    /// Makes `change` on this page and stores it. What other tabs have changed meanwhile stays.
    pub fn change(&mut self, device: &dyn Store, change: &SettingChange) -> Result<(), Unsaved> {
        let name = self.stored_name(change.name, change.is_of_picture);
        self.own.set(&name, &change.text);
        self.linked = self.linked.clone().without(change.name);
        if change.name == PICTURE {
            // All that a link chooses is about its picture.
            self.linked = Params::new();
            self.picture.clone_from(&change.text);
        }
        device.set(KEY, &named_values(device, KEY).with(&name, &change.text).to_string())
    }

    pub fn get<S: Setting>(&self) -> S {
        S::read(self.text(S::NAME, S::IN_LINKS, S::OF_PICTURE))
    }

    /// The picture to store with the game. One that the link chooses is the link's.
    pub fn picture(&self) -> &str {
        &self.picture
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.own.get(toggle.name).map_or(toggle.default, |value| value == "1")
    }

    fn text(&self, name: &str, is_in_links: bool, is_of_picture: bool) -> &str {
        if name == PICTURE {
            return self.shown_picture();
        }
        let linked = if is_in_links { self.linked.get(name) } else { None };
        linked.or(self.own.get(&self.stored_name(name, is_of_picture))).unwrap_or_default()
    }

    fn stored_name(&self, name: &str, is_of_picture: bool) -> String {
        if is_of_picture { of_picture(name, self.shown_picture()) } else { name.into() }
    }

    fn shown_picture(&self) -> &str {
        self.linked.get(PICTURE).unwrap_or(&self.picture)
    }
}

/// Stores those of `others` that weren't chosen on this device, and says how many there were. The
/// picture isn't among them: it comes with the games that have it.
pub(super) fn merge(device: &dyn Store, others: &Params) -> Result<usize, Unsaved> {
    let own = named_values(device, KEY);
    let merged = others.clone().without(PICTURE).and(&own);
    let added = merged.iter().count().saturating_sub(own.iter().count());
    if added > 0 {
        device.set(KEY, &merged.to_string())?;
    }
    Ok(added)
}
