//! Which save survives, on fake stores.

use std::collections::BTreeMap;
use std::rc::Rc;

use ninefold_core::{Link, Origin, Params, Playthrough, Round, Save, SaveError, sliding};
use proptest::prelude::*;

use crate::store::backup::{self, ImportError};
use crate::store::fake::FakeStore;
use crate::store::saves::{self, Writer};
use crate::store::{Store, Stores, Unsaved, shelf};

const SLOT: &str = "sliding";
const KEY: &str = "save:sliding";

/// One tab of a browser, with the game that it shows.
struct Tab<'a> {
    device: &'a FakeStore,
    own: FakeStore,
    writer: Writer,
    round: Rc<Round>,
}

fn dealt(seed: &str) -> Rc<Round> {
    let start = sliding::GAME.deal(&Params::new().with("rows", 4), seed).unwrap().unwrap();
    Rc::new(Round::new(Playthrough::new(&sliding::GAME, start), Origin::Dealt, Params::new()))
}

/// What tells one game from another.
fn line(round: &Round) -> (String, Vec<&str>) {
    (round.play.puzzle().to_string(), round.play.words().collect())
}

impl<'a> Tab<'a> {
    fn open(device: &'a FakeStore) -> Self {
        let mut tab =
            Self { device, own: FakeStore::default(), writer: Writer::default(), round: dealt("") };
        tab.reload();
        tab
    }

    fn stores(&self) -> Stores<'_> {
        Stores { device: self.device, tab: &self.own }
    }

    fn reload(&mut self) -> Option<SaveError> {
        let loaded = saves::load(self.stores(), SLOT);
        self.round = loaded.save.map_or_else(|| dealt("first"), |save| save.round);
        self.writer = Writer::default();
        let _ = self.save();
        loaded.fault
    }

    fn save(&mut self) -> Result<(), Unsaved> {
        let stores = Stores { device: self.device, tab: &self.own };
        self.writer.write(stores, SLOT, &Save { round: self.round.clone(), previous: None })
    }

    /// Makes one of the legal moves.
    fn play(&mut self, which: usize) -> Result<(), Unsaved> {
        let is_legal = |tile: &String| self.round.play.clone().play(tile).is_ok();
        let legal: Vec<String> = (1..16).map(|tile| tile.to_string()).filter(is_legal).collect();
        Rc::make_mut(&mut self.round).play.play(&legal[which % legal.len()]).unwrap();
        self.save()
    }

    fn deal(&mut self, seed: &str) -> Result<(), Unsaved> {
        self.round = dealt(seed);
        self.save()
    }
}

/// The game in the slot, and those on its shelf.
fn stored(device: &FakeStore) -> Vec<Rc<Round>> {
    let current = device.get(KEY).map(|text| Save::from_text(&text).unwrap().round);
    current.into_iter().chain(shelf::list(device, SLOT)).collect()
}

fn moves(device: &FakeStore) -> Vec<usize> {
    stored(device).iter().map(|round| round.play.moves()).collect()
}

#[test]
fn frames_with_one_link_have_slots_of_their_own() {
    let link = Link::parse("#/sliding").unwrap();
    assert_eq!(
        [0, 1, 2].map(|twins| saves::slot(&link, twins)),
        ["sliding", "sliding-1", "sliding-2"]
    );
}

#[test]
fn looking_at_a_links_board_leaves_nothing_behind() {
    let mut round = Round::clone(&dealt("a"));
    round.origin = Origin::Linked;
    assert!(!Writer::default().is_due(&Rc::new(round.clone())));
    round.play.assist();
    assert!(Writer::default().is_due(&Rc::new(round)));
}

#[test]
fn a_game_with_moves_waits_on_the_shelf_until_it_is_resumed() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device);
    tab.deal("untouched").unwrap();
    tab.play(0).unwrap();
    tab.deal("next").unwrap();
    assert_eq!(moves(&device), [0, 1]);

    tab.round = shelf::list(&device, SLOT).remove(0);
    tab.save().unwrap();
    assert_eq!(moves(&device), [1]);
}

#[test]
fn two_tabs_each_keep_their_game_over_a_reload() {
    let device = FakeStore::default();
    let (mut first, mut second) = (Tab::open(&device), Tab::open(&device));
    first.play(0).unwrap();
    second.deal("other").unwrap();
    second.play(0).unwrap();
    for tab in [&mut first, &mut second] {
        let before = tab.round.clone();
        tab.reload();
        assert_eq!(line(&tab.round), line(&before));
    }
}

#[test]
fn a_tab_that_only_stood_open_doesnt_set_back_what_another_has_played() {
    let device = FakeStore::default();
    let mut idle = Tab::open(&device);
    idle.play(0).unwrap();
    Tab::open(&device).play(1).unwrap();
    Rc::make_mut(&mut idle.round).elapsed += 5000;
    idle.save().unwrap();
    assert_eq!(moves(&device), [2]);
    idle.reload();
    assert_eq!(idle.round.play.moves(), 2);
}

#[test]
fn a_save_that_cant_be_read_is_set_aside_and_never_overwritten() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device);
    let unreadable = [("version=9 later", SaveError::Newer), ("vers", SaveError::Damaged)];
    for (text, fault) in unreadable {
        device.set(KEY, text).unwrap();
        assert_eq!(tab.reload(), Some(fault));
    }
    assert_eq!(device.get("aside:sliding:1").as_deref(), Some("version=9 later"));
    assert_eq!(device.get("aside:sliding:2").as_deref(), Some("vers"));
}

#[test]
fn a_game_that_the_player_suspects_of_a_crash_is_set_aside_once() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device);
    tab.play(0).unwrap();
    let suspect = device.get(KEY);
    tab.own.set("afresh", "1").unwrap();
    tab.reload();
    assert_eq!((tab.round.play.moves(), device.get("aside:sliding:1")), (0, suspect));
    tab.play(0).unwrap();
    tab.reload();
    assert_eq!(tab.round.play.moves(), 1);
}

#[test]
fn the_frozen_backup_imports_key_for_key() {
    let text = include_str!("../../tests/frozen/backup.txt");
    let (device, tab) = (FakeStore::default(), FakeStore::default());
    backup::import(Stores { device: &device, tab: &tab }, text).unwrap();
    let exported = backup::export(&device);
    let entries = |text: &str| {
        let params = Params::parse(text.lines().nth(1).unwrap());
        let entries = params.iter().map(|(key, value)| (key.into(), value.trim_end().into()));
        entries.collect::<BTreeMap<String, String>>()
    };
    assert_eq!(entries(&exported), entries(text));
}

#[test]
fn an_import_shelves_the_devices_own_game_and_names_what_goes_wrong() {
    let (device, elsewhere) = (FakeStore::default(), FakeStore::default());
    let mut tab = Tab::open(&device);
    tab.play(0).unwrap();
    Tab::open(&elsewhere).deal("other").unwrap();
    let text = backup::export(&elsewhere);

    assert_eq!(backup::import(tab.stores(), "hello"), Err(ImportError::NoBackup));
    let newer = text.replace("version 1", "version 2");
    assert_eq!(backup::import(tab.stores(), &newer), Err(ImportError::Newer));
    device.writes_left.set(Some(0));
    assert_eq!(backup::import(tab.stores(), &text), Err(ImportError::Unsaved));
    device.writes_left.set(None);
    assert_eq!(backup::import(tab.stores(), &text), Ok(()));
    assert_eq!(moves(&device), [0, 1]);
}

#[derive(Clone, Debug)]
enum Deed {
    Play(usize),
    Deal,
    Reload,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let deed = prop_oneof![(0..4_usize).prop_map(Deed::Play), Just(Deed::Deal), Just(Deed::Reload)];
    // Too few to fill a shelf.
    prop::collection::vec(deed, 0..16)
}

proptest! {
    #[test]
    fn whenever_storage_fills_up_one_tab_loses_no_move_that_was_saved(
        deeds in deeds(),
        writes in 0..30_usize,
    ) {
        let device = FakeStore::default();
        device.writes_left.set(Some(writes));
        let mut tab = Tab::open(&device);
        let mut saved: Vec<Rc<Round>> = Vec::new();
        for (index, deed) in deeds.into_iter().enumerate() {
            match deed {
                Deed::Play(which) if tab.play(which).is_ok() => saved.push(tab.round.clone()),
                Deed::Play(_) => {}
                Deed::Deal => drop(tab.deal(&index.to_string())),
                Deed::Reload => drop(tab.reload()),
            }
            let stored = stored(&device);
            for (board, moves) in saved.iter().map(|round| line(round)) {
                let mut lines = stored.iter().map(|round| line(round));
                prop_assert!(lines.any(|kept| kept.0 == board && kept.1.starts_with(&moves)));
            }
        }
    }
}
