//! Which games stay, and for how long.

use ninefold_core::{Link, Params, SaveError, Status};

use super::{ASSIGNED, CASUAL, Tab, listed, moves, moves_of};
use crate::session::Action;
use crate::store::fake::FakeStore;
use crate::store::games::{self, RECENT};
use crate::store::move_history::LONG_WAY;
use crate::store::{Deleted, Place, Store, results, set_aside};

#[test]
fn frames_with_one_link_have_slots_of_their_own() {
    let link = Link::parse("#/sliding").unwrap();
    let slots =
        [0, 1, 2].map(|twins| Place { twins_before: twins, ..Place::default() }.slot(&link.slot()));
    assert_eq!(slots, ["sliding", "sliding-1", "sliding-2"]);
}

#[test]
fn a_page_and_a_turn_have_the_slots_that_their_saves_are_stored_under() {
    let place = Place { twins_before: 1, page_query: Some("?id=5".into()), turn: 0 };
    assert_eq!(place.slots("a"), ["a-1@cc4db1be960fe172", "a-1"]);
    assert_eq!(place.at_turn(2).slots("a"), ["a-1@cc4db1be960fe172~2"]);
}

#[test]
fn looking_at_a_links_board_leaves_nothing_behind() {
    let device = FakeStore::default();
    Tab::open(&device, ASSIGNED);
    assert_eq!(device.keys(""), [""; 0]);
}

#[test]
fn undo_and_another_move_is_the_same_game_unless_a_long_way_is_dropped() {
    for (undone, kept) in [(LONG_WAY - 1, vec![4]), (LONG_WAY, vec![3, 12])] {
        let device = FakeStore::default();
        let mut tab = Tab::open(&device, CASUAL);
        tab.slide_times(12);
        (0..undone).for_each(|_| tab.act(Action::Undo).unwrap());
        tab.slide(1).unwrap();
        assert_eq!(moves(&device), kept);
    }
}

#[test]
fn a_game_that_is_left_and_brought_back_by_undo_is_one_game() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, CASUAL);
    tab.slide_times(2);
    tab.deal().unwrap();
    tab.reload();
    tab.act(Action::Undo).unwrap();
    tab.slide_times(1);
    assert_eq!((moves(&device), games::all(&device).len()), (vec![3], 1));
}

#[test]
fn an_endless_game_stays_one_game_though_it_drops_its_first_moves() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, "#/grades");
    for _ in 0..3 {
        tab.play(&["A"; 150].join(" "));
        tab.reload();
    }
    assert!(tab.round().play.words().count() < 450);
    assert_eq!(moves(&device), [450]);
}

#[test]
fn an_assignments_win_stays_beside_the_next_try() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, ASSIGNED);
    tab.play("4 4 7 8");
    tab.act(Action::Restart).unwrap();
    tab.play("7");
    assert_eq!(moves(&device), [1, 4]);
    assert_eq!(Tab::open(&device, ASSIGNED).moves(), 1);
}

#[test]
fn a_casual_win_leaves_only_its_result() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, "#/sliding?board=123456078");
    tab.play("7 8");
    tab.act(Action::Undo).unwrap();
    assert_eq!(moves(&device), [1]);
    tab.act(Action::Redo).unwrap();
    tab.reload();
    assert_eq!((tab.round().play.status(), moves(&device)), (Status::Won, vec![]));
    let results: Vec<usize> = results::all(&device).iter().map(|result| result.moves).collect();
    assert_eq!(results, [2]);
}

#[test]
fn only_casual_games_age_out_and_the_oldest_go_first() {
    let device = FakeStore::default();
    let mut assigned = Tab::open(&device, ASSIGNED);
    assigned.play("4 1 2 5 7");
    assigned.deal().unwrap();
    let mut tab = Tab::open(&device, CASUAL);
    let entered = tab.session.game().import("1 2/0 3", &Params::new()).unwrap();
    tab.act(Action::Open(entered)).unwrap();
    for left in 0..RECENT + 3 {
        tab.deal().unwrap();
        tab.slide_times(if left < 3 { 2 } else { 1 });
    }
    tab.deal().unwrap();
    assert_eq!(moves(&device), [vec![0], vec![1; RECENT], vec![5]].concat());
}

#[test]
fn a_game_that_is_opened_from_the_list_stays_its_own_links() {
    let device = FakeStore::default();
    let embedded = format!("{ASSIGNED}&embed=1");
    Tab::open(&device, &embedded).play("7");
    let mut tab = Tab::open(&device, CASUAL);
    tab.choose(listed(&device).remove(0));
    assert!(!tab.session.link().settings().is_embedded);
    tab.reload();
    tab.play("8");
    assert_eq!((moves(&device), Tab::open(&device, &embedded).moves()), (vec![2], 2));
}

#[test]
fn a_deleted_game_comes_back_even_if_its_key_was_taken() {
    let device = FakeStore::default();
    Tab::open(&device, ASSIGNED).play("4 1");
    let deleted = Deleted::from(&device, &listed(&device)[0].key).unwrap();
    Tab::open(&device, ASSIGNED).play("7");
    deleted.undo(&device).unwrap();
    assert_eq!(moves(&device), [1, 2]);
}

#[test]
fn moves_that_found_no_room_outlast_a_reload_and_are_stored_when_there_is_some() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, CASUAL);
    tab.slide_times(1);
    device.writes_left.set(Some(0));
    assert!(tab.slide(0).is_err());
    device.writes_left.set(None);
    tab.reload();
    assert_eq!((tab.moves(), moves(&device)), (2, vec![2]));
}

#[test]
fn a_newer_releases_game_keeps_its_key_and_its_slot() {
    let device = FakeStore::default();
    Tab::open(&device, CASUAL).slide_times(1);
    let key = listed(&device).remove(0).key;
    let newer = device.get(&key).unwrap().replacen("version=2", "version=3", 1);
    device.set(&key, &newer).unwrap();
    let before = device.entries.borrow().clone();

    let mut tab = Tab::open(&device, CASUAL);
    assert_eq!(tab.fault, Some(SaveError::Newer));
    tab.slide_times(2);
    tab.deal().unwrap();
    assert!(before.iter().all(|(key, value)| device.get(key).as_ref() == Some(value)));
    assert_eq!((set_aside::all(&device).len(), moves(&device)), (1, vec![2]));
}

#[test]
fn a_game_that_the_player_suspects_of_a_crash_is_set_aside_and_can_be_taken_back() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, CASUAL);
    tab.slide_times(2);
    tab.own.set("afresh", "1").unwrap();
    tab.reload();
    assert_eq!((tab.moves(), moves(&device)), (0, vec![]));

    let suspect = set_aside::all(&device).remove(0);
    let game = set_aside::take_back(&device, &suspect.key, suspect.game.unwrap()).unwrap();
    assert_eq!((moves_of(&game.saved), set_aside::all(&device).len()), (2, 0));
}

#[test]
fn the_game_that_undo_brings_back_has_its_own_picture() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, CASUAL);
    tab.slide_times(1);
    tab.deal().unwrap();
    tab.picture = "fox".into();
    tab.save().unwrap();
    tab.act(Action::Undo).unwrap();
    assert_eq!((tab.moves(), tab.picture.as_str()), (1, ""));
    assert_eq!(listed(&device)[0].saved.picture, "");
}
