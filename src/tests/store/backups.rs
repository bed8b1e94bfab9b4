//! Export and import.

use super::{ASSIGNED, CASUAL, Tab, listed, moves};
use crate::store::backup::{ImportError, ImportSummary, export, import};
use crate::store::fake::FakeStore;
use crate::store::games::RECENT;
use crate::store::pictures::{self, PictureEntry};
use crate::store::{Store, bests};

/// A device with so many `games`, each of so many `moves`.
fn device_with(games: usize, moves: usize) -> FakeStore {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, CASUAL);
    for _ in 0..games {
        tab.deal().unwrap();
        tab.slide_times(moves);
    }
    device
}

/// Exports a backup on one device, and imports it on another.
pub(super) fn carry(from: &FakeStore, to: &FakeStore) {
    import(to, &export(from)).unwrap();
}

#[test]
fn an_import_only_adds_can_be_repeated_and_never_makes_a_game_age_out() {
    let (device, text) = (device_with(RECENT, 1), export(&device_with(RECENT, 2)));
    assert_eq!(
        import(&device, &text),
        Ok(ImportSummary { games: RECENT, ..ImportSummary::default() })
    );
    let once = device.entries.borrow().clone();
    assert_eq!(import(&device, &text), Ok(ImportSummary::default()));
    assert_eq!(*device.entries.borrow(), once);

    let mut tab = Tab::open(&device, CASUAL);
    assert_eq!(tab.moves(), 1);
    tab.deal().unwrap();
    assert_eq!(moves(&device), [[1; RECENT], [2; RECENT]].concat());
}

#[test]
fn of_two_states_of_one_game_the_further_stays() {
    let (device, behind) = (FakeStore::default(), FakeStore::default());
    let mut tab = Tab::open(&device, CASUAL);
    tab.slide_times(4);
    let older = export(&device);
    tab.slide_times(21);
    assert_eq!(import(&device, &older), Ok(ImportSummary::default()));
    assert_eq!(moves(&device), [25]);

    import(&behind, &older).unwrap();
    let mut tab = Tab::open(&behind, CASUAL);
    import(&behind, &export(&device)).unwrap();
    tab.follow();
    assert_eq!((tab.moves(), moves(&behind)), (25, vec![25]));
}

#[test]
fn a_blank_board_gives_way_to_the_imported_game() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, CASUAL);
    import(&device, &export(&device_with(1, 3))).unwrap();
    tab.follow();
    assert_eq!(tab.moves(), 3);
}

#[test]
fn a_game_brings_its_picture_and_the_devices_own_stays() {
    let with_picture = |data: &str| {
        let (device, id) = (FakeStore::default(), pictures::id(data));
        let entry = PictureEntry { id: id.clone(), name: "photo.jpg".into(), date: None };
        pictures::add(&device, &entry, data).unwrap();
        let mut tab = Tab::open(&device, CASUAL);
        tab.picture = id;
        tab.slide_times(1);
        device
    };
    let device = with_picture("data:own");
    assert_eq!(import(&device, &export(&with_picture("data:other"))).unwrap().pictures, 1);
    let picture = |game: &super::Stored| pictures::get(&device, &game.saved.picture).unwrap();
    let mut shown: Vec<String> = listed(&device).iter().map(picture).collect();
    shown.sort();
    assert_eq!(shown, ["data:other", "data:own"]);
}

#[test]
fn a_backup_that_is_cut_anywhere_is_refused() {
    let version_1 = include_str!("../../../tests/frozen/backup.txt");
    for text in [export(&device_with(1, 1)).trim_end(), version_1] {
        let device = FakeStore::default();
        for end in text.find('\n').unwrap()..text.len() {
            assert_eq!(import(&device, &text[..end]), Err(ImportError::CutOff), "{end}");
        }
        assert_eq!(device.keys(""), [""; 0]);
    }
}

#[test]
fn a_backup_is_read_as_people_save_it_and_other_faults_are_named() {
    let text = export(&device_with(2, 1));
    let games = |text: &str| import(&FakeStore::default(), text).map(|added| added.games);
    for saved in [text.replace('\n', "\r\n"), format!("\n{text}\n\n"), text.replace('&', "\n&")] {
        assert_eq!(games(&saved), Ok(2));
    }
    assert_eq!(games("hello"), Err(ImportError::NoBackup));
    assert_eq!(games(&text.replace("version 2", "version 3")), Err(ImportError::Newer));
    assert_eq!(games(&text.replace("sliding", "sIiding")), Err(ImportError::Damaged));
}

#[test]
fn an_import_that_finds_too_little_room_changes_nothing() {
    let source = device_with(3, 2);
    Tab::open(&source, ASSIGNED).play("7 8");
    source.set("settings", "version=1&theme=dark").unwrap();
    source.set(bests::KEY, "version=1&sliding||Time=3&puzzler||Time=4").unwrap();
    let device = device_with(1, 1);
    Tab::open(&device, ASSIGNED).play("7");
    device.set("settings", "version=1&timer=0").unwrap();
    device.set(bests::KEY, "version=1&sliding||Time=9").unwrap();

    let (text, before) = (export(&source), device.entries.borrow().clone());
    let added = (device.used()..).step_by(7).find_map(|room| {
        assert_eq!(*device.entries.borrow(), before);
        device.room.set(Some(room));
        import(&device, &text).ok()
    });
    assert_eq!(
        added,
        Some(ImportSummary { games: 4, bests: 2, settings: 1, ..ImportSummary::default() })
    );
    assert_eq!(moves(&device), [1, 2, 2, 2, 2]);
}
