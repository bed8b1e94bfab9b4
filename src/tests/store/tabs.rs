//! Several tabs on one device.

use std::rc::Rc;

use ninefold_core::Status;

use super::{ASSIGNED, CASUAL, Tab, listed, moves};
use crate::session::Action;
use crate::store::Store;
use crate::store::fake::FakeStore;

#[test]
fn two_lines_of_play_on_one_board_are_two_games() {
    let device = FakeStore::default();
    let (mut first, mut second) = (Tab::open(&device, CASUAL), Tab::open(&device, CASUAL));
    first.slide_times(20);
    second.slide(1).unwrap();
    second.deal().unwrap();
    assert_eq!(moves(&device), [1, 20]);
    first.reload();
    assert_eq!(first.moves(), 20);
}

#[test]
fn a_tab_keeps_its_line_when_another_undoes_it_and_goes_a_different_way() {
    let device = FakeStore::default();
    let mut first = Tab::open(&device, CASUAL);
    first.slide_times(3);
    let mut second = Tab::open(&device, CASUAL);
    second.act(Action::Restart).unwrap();
    assert!(!first.autosave.must_write_again(&device));
    second.slide(1).unwrap();
    assert!(first.autosave.must_write_again(&device));
    first.save().unwrap();
    assert_eq!(moves(&device), [1, 3]);
    assert_eq!(Tab::open(&device, CASUAL).moves(), 1);
}

#[test]
fn a_win_isnt_undone_by_an_older_tab() {
    let device = FakeStore::default();
    let (mut winner, mut older) = (Tab::open(&device, ASSIGNED), Tab::open(&device, ASSIGNED));
    winner.play("7 8");
    older.play("4");
    older.reload();
    older.play("1 2");
    assert_eq!(moves(&device), [2, 3]);
    assert_eq!(Tab::open(&device, ASSIGNED).round().play.status(), Status::Won);
}

#[test]
fn a_tab_that_only_stood_open_sets_nothing_back_and_then_follows() {
    let device = FakeStore::default();
    let mut idle = Tab::open(&device, CASUAL);
    idle.slide_times(1);
    Tab::open(&device, CASUAL).slide_times(2);
    Rc::make_mut(&mut Rc::make_mut(&mut idle.session).timeline.round).elapsed += 5000;
    idle.save().unwrap();
    assert_eq!(moves(&device), [3]);
    idle.follow();
    idle.slide_times(1);
    assert_eq!((idle.moves(), moves(&device)), (4, vec![4]));
}

#[test]
fn a_tab_doesnt_follow_another_to_a_new_game() {
    let device = FakeStore::default();
    let mut first = Tab::open(&device, CASUAL);
    first.slide_times(2);
    let mut second = Tab::open(&device, CASUAL);
    second.deal().unwrap();
    second.slide_times(1);
    first.follow();
    first.reload();
    second.reload();
    assert_eq!((first.moves(), second.moves()), (2, 1));
}

#[test]
fn a_deleted_game_comes_back_only_if_it_is_played_on() {
    let device = FakeStore::default();
    let (mut playing, mut idle) = (Tab::open(&device, CASUAL), Tab::open(&device, CASUAL));
    playing.slide_times(2);
    idle.reload();
    device.remove(&listed(&device)[0].key);
    idle.save().unwrap();
    idle.reload();
    assert_eq!((idle.moves(), moves(&device)), (0, vec![]));
    playing.slide_times(1);
    assert_eq!(moves(&device), [3]);
}

#[test]
fn help_on_a_board_holds_in_every_tab_and_link_but_not_for_an_earlier_win() {
    let device = FakeStore::default();
    let (mut won, mut playing) = (Tab::open(&device, ASSIGNED), Tab::open(&device, ASSIGNED));
    won.play("7 8");
    Tab::open(&device, "#/sliding?board=1+2+3/4+5+6/0+7+8").act(Action::Assist).unwrap();
    playing.play("4");
    assert!(playing.round().play.is_assisted());

    for action in [Action::Undo, Action::Redo, Action::Say(String::new())] {
        won.act(action).unwrap();
    }
    assert!(!Tab::open(&device, ASSIGNED).round().play.is_assisted());
    assert_eq!(moves(&device), [1, 2]);
}

#[test]
fn repeating_a_stored_win_doesnt_take_away_the_line_that_another_tab_shows() {
    let device = FakeStore::default();
    let (mut winner, mut trying) = (Tab::open(&device, ASSIGNED), Tab::open(&device, ASSIGNED));
    winner.play("7 8");
    trying.play("7 5");
    trying.act(Action::Undo).unwrap();
    trying.play("8");
    let on_the_way = listed(&device).into_iter().find(|game| !game.saved.is_won()).unwrap();
    assert!(on_the_way.saved.round().play.can_redo());
}
