//! The stars of levels, and where a player goes on.

use ninefold_core::{Day, GAMES};

use crate::store::Store;
use crate::store::backup::{export, import};
use crate::store::dailies::{self, Win, Wins};
use crate::store::fake::FakeStore;
use crate::store::levels::{self, Progress};

fn device_with(wins: impl IntoIterator<Item = (usize, u8)>) -> FakeStore {
    let device = FakeStore::default();
    for (level, stars) in wins {
        levels::note(&device, GAMES[0], level, stars).unwrap();
    }
    device
}

#[test]
fn the_most_stars_of_each_level_stay() {
    let device = device_with([(2, 1)]);
    let is_news = [2, 2, 1, 3].map(|stars| levels::note(&device, GAMES[0], 12, stars).unwrap());
    assert_eq!(is_news, [true, false, false, true]);
    let progress = Progress::load(&device);
    assert_eq!([1, 2, 12].map(|level| progress.stars(GAMES[0], level)), [0, 1, 3]);
    assert_eq!([progress.total(GAMES[0]), progress.total(GAMES[1])], [4, 0]);
}

#[test]
fn the_way_on_is_after_the_highest_win_then_what_was_left_out_then_what_lacks_a_star() {
    let next = |wins: Vec<(usize, u8)>| Progress::load(&device_with(wins)).next(GAMES[0]);
    let all_but_nine =
        |stars| (1..=60).map(|level| (level, if level == 9 { stars } else { 3 })).collect();
    assert_eq!(next(vec![]), Some(1));
    assert_eq!(next(vec![(1, 1), (20, 3)]), Some(21));
    assert_eq!(next(vec![(1, 1), (60, 3)]), Some(2));
    assert_eq!(next(all_but_nine(2)), Some(9));
    assert_eq!(next(all_but_nine(3)), None);
}

#[test]
fn an_import_keeps_the_higher_stars() {
    let device = device_with([(1, 3), (2, 1)]);
    let added = import(&device, &export(&device_with([(1, 2), (2, 2), (3, 1)]))).unwrap();
    assert_eq!(added.levels, 2);
    assert_eq!([1, 2, 3].map(|level| Progress::load(&device).stars(GAMES[0], level)), [3, 2, 1]);
}

#[test]
fn what_a_later_release_stored_stays() {
    let (device, later) = (FakeStore::default(), "version=3&medal=gold");
    device.set("level:sliding:1", later).unwrap();
    assert_eq!(levels::note(&device, GAMES[0], 1, 3), Ok(false));
    assert_eq!(device.get("level:sliding:1").as_deref(), Some(later));
}

#[test]
fn the_next_daily_puzzle_goes_round_the_games_that_are_not_won() {
    let (device, day) = (FakeStore::default(), Day::new(2027, 1, 4).unwrap());
    let after_winning = |index: usize| {
        let game = GAMES[index];
        let win = Win { game, day, won_on: day, moves: 9, elapsed: 9, is_assisted: false };
        dailies::note(&device, &win).unwrap();
        Wins::load(&device).next_unplayed(day, game).map(|link| link.game().name)
    };
    let next = [2, 3, 1, 0].map(after_winning);
    assert_eq!(next, [Some("pieces"), Some("sliding"), Some("sliding"), None]);
}
