//! Preferences, as they are stored and as links choose them.

use ninefold_core::Link;

use crate::controls::Theme;
use crate::games::sliding::{Crop, PictureChoice};
use crate::store::Store;
use crate::store::fake::FakeStore;
use crate::store::settings::{Preferences, SettingChange};

#[test]
fn a_change_keeps_the_names_that_this_release_doesnt_know() {
    let device = FakeStore::default();
    device.set("settings", "version=1&later=yes&theme=light").unwrap();
    Preferences::default().change(&device, &SettingChange::to(&Theme::Dark)).unwrap();
    assert_eq!(device.get("settings").unwrap(), "version=1&later=yes&theme=dark");
}

#[test]
fn a_link_chooses_the_picture_until_the_player_does_and_never_the_theme() {
    let device = FakeStore::default();
    device.set("settings", "version=1&picture=harbour").unwrap();
    let link = Link::parse("#/sliding?picture=fox&theme=dark").unwrap();
    let mut preferences = Preferences::load(&device).for_game("balloons").under(&link);
    assert_eq!(preferences.get::<PictureChoice>(), PictureChoice::BuiltIn("fox"));
    assert_eq!(preferences.get::<Theme>(), Theme::System);
    preferences.change(&device, &SettingChange::to(&PictureChoice::No)).unwrap();
    assert_eq!(preferences.get::<PictureChoice>(), PictureChoice::No);
}

#[test]
fn a_game_with_numbers_keeps_them_whatever_picture_was_chosen_since() {
    let device = FakeStore::default();
    device.set("settings", "version=1&picture=fox").unwrap();
    assert_eq!(Preferences::load(&device).get::<PictureChoice>(), PictureChoice::BuiltIn("fox"));
    assert_eq!(Preferences::load(&device).for_game("").get::<PictureChoice>(), PictureChoice::No);
}

#[test]
fn each_picture_has_its_own_crop() {
    let (device, zoomed) = (FakeStore::default(), Crop { zoom: 200, ..Crop::default() });
    let mut preferences = Preferences::load(&device).for_game("fox");
    preferences.change(&device, &SettingChange::to(&zoomed)).unwrap();
    let crop = |picture| Preferences::load(&device).for_game(picture).get::<Crop>();
    assert_eq!([crop("fox"), crop("harbour")], [zoomed, Crop::default()]);
}

#[test]
fn a_tab_follows_anothers_theme_but_not_its_picture() {
    let device = FakeStore::default();
    let (mut first, mut second) = (Preferences::load(&device), Preferences::load(&device));
    for change in
        [SettingChange::to(&Theme::Dark), SettingChange::to(&PictureChoice::BuiltIn("fox"))]
    {
        first.change(&device, &change).unwrap();
    }
    second.reload(&device);
    assert_eq!((second.get(), second.get()), (Theme::Dark, PictureChoice::No));
}
