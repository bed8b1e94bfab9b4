//! Storage that the release of version 1 wrote in a browser.

use ninefold_core::{Link, Params, SaveError};
use serde_json::Value;

use super::{Tab, listed, moves};
use crate::games::sliding::{Crop, PictureChoice};
use crate::store::backup::{ImportSummary, import};
use crate::store::fake::FakeStore;
use crate::store::settings::Preferences;
use crate::store::{Store, drafts, pictures, set_aside};

fn frozen() -> Value {
    serde_json::from_str(include_str!("../../../tests/frozen/storage-1.json")).unwrap()
}

fn store(name: &str) -> FakeStore {
    let store = FakeStore::default();
    for (key, value) in frozen()[name].as_object().unwrap() {
        store.set(key, value.as_str().unwrap()).unwrap();
    }
    store
}

/// Each frozen game: its link if that opens it, its board and its moves.
fn games() -> Vec<(Option<String>, String, usize)> {
    let game = |game: &Value| {
        let text = |name: &str| game[name].as_str().map(String::from);
        (text("link"), text("board").unwrap(), game["moves"].as_u64().unwrap() as usize)
    };
    frozen()["games"].as_array().unwrap().iter().map(game).collect()
}

fn assert_whole(device: &FakeStore) {
    let stored = listed(device);
    assert_eq!(stored.len(), games().len());
    for (link, board, moves) in games() {
        let is_it = |play: &ninefold_core::Playthrough| {
            (play.current().to_string(), play.moves()) == (board.clone(), moves)
        };
        assert!(stored.iter().any(|game| is_it(&game.saved.round().play)), "{board}");
        assert!(link.is_none_or(|link| is_it(&Tab::open(device, &link).round().play)), "{board}");
    }

    let picture = Tab::open(device, "#/sliding").picture;
    let preferences = Preferences::load(device).for_game(&picture);
    let PictureChoice::Own { id } = preferences.get() else { panic!("the picture is gone") };
    assert_eq!(pictures::get(device, &id), store("device").get("picture"));
    assert_eq!(preferences.get::<Crop>().zoom, 200);

    let drafts: Vec<_> = drafts::all(device).into_iter().map(|stored| stored.draft).collect();
    let text = |game| &drafts.iter().find(|draft| draft.game == game).unwrap().text;
    assert_eq!(Some(text("pieces").clone()), store("device").get("pieces-draft"));
    assert!(text("lightup").contains('4'));
    assert_eq!(set_aside::all(device).len(), 1);
}

#[test]
fn all_of_it_opens_whole() {
    let device = store("device");
    Tab::load(&device, store("tab"), Link::parse("#/sliding").unwrap());
    assert_whole(&device);
}

#[test]
fn all_of_it_imports_whole_and_once() {
    let mut pairs = Params::new();
    store("device").entries.borrow().iter().for_each(|(key, value)| pairs.set(key, value));
    let text = format!("Ninefold backup, version 1\n{pairs}\n");
    let device = FakeStore::default();
    assert_eq!(import(&device, &text).unwrap().games, games().len());
    assert_eq!(import(&device, &text), Ok(ImportSummary::default()));
    assert_whole(&device);
}

#[test]
fn it_opens_where_there_is_no_room_to_upgrade_it_and_stays_for_when_there_is() {
    for writes in 0..30 {
        let device = store("device");
        device.writes_left.set(Some(writes));
        assert_eq!(Tab::open(&device, "#/sliding").moves(), 3);
        device.writes_left.set(None);
        Tab::open(&device, "#/sliding");
        assert_whole(&device);
    }
}

#[test]
fn what_the_older_release_saves_later_is_added_and_displaces_nothing() {
    let device = FakeStore::default();
    Tab::open(&device, "#/sliding").slide_times(7);
    device.set("save:sliding", &store("device").get("save:sliding").unwrap()).unwrap();
    assert_eq!(Tab::open(&device, "#/sliding").moves(), 7);
    assert_eq!(moves(&device), [3, 7]);
}

#[test]
fn an_assignment_whose_link_is_unknown_goes_on_from_the_list_and_its_link_finds_it() {
    let device = store("device");
    let mut tab = Tab::open(&device, "#/sliding");
    let is_shared = |game: &super::Stored| game.saved.is_assigned && !game.saved.is_won();
    tab.choose(listed(&device).into_iter().find(is_shared).unwrap());
    tab.slide_times(2);
    assert_eq!(Tab::open(&device, "#/sliding?rows=4&seed=shared").moves(), 3);
}

#[test]
fn a_save_that_cant_be_read_stays_where_it_is() {
    for (text, fault) in [("version=9 later", SaveError::Newer), ("vers", SaveError::Damaged)] {
        let device = FakeStore::default();
        device.set("save:sliding", text).unwrap();
        let mut tab = Tab::open(&device, "#/sliding");
        assert_eq!(tab.fault, Some(fault));
        tab.slide_times(1);
        assert_eq!(Tab::open(&device, "#/sliding").fault, None);
        assert_eq!(device.get("save:sliding").as_deref(), Some(text));
        assert_eq!(set_aside::all(&device).remove(0).game.err(), Some(fault));
    }
}
