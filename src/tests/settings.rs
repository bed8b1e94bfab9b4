//! Preferences, as they are stored and as links choose them.

use ninefold_core::Link;

use crate::components::Theme;
use crate::games::sliding::Pictured;
use crate::store::Store;
use crate::store::fake::FakeStore;
use crate::store::settings::{Change, Preferences};

#[test]
fn a_change_keeps_the_names_that_this_release_doesnt_know() {
    let device = FakeStore::default();
    device.set("settings", "version=1&later=yes&theme=light").unwrap();
    Change::to(&Theme::Dark).store(&device).unwrap();
    assert_eq!(device.get("settings").unwrap(), "version=1&later=yes&theme=dark");
}

#[test]
fn a_link_chooses_the_picture_until_the_player_does_and_never_the_theme() {
    let device = FakeStore::default();
    device.set("settings", "version=1&picture=harbour").unwrap();
    let link = Link::parse("#/sliding?picture=fox&theme=dark").unwrap();
    let preferences = Preferences::load(&device).under(&link);
    assert_eq!(preferences.get::<Pictured>(), Pictured::BuiltIn("fox"));
    assert_eq!(preferences.get::<Theme>(), Theme::System);
    assert_eq!(preferences.with(&Change::to(&Pictured::No)).get::<Pictured>(), Pictured::No);
}
