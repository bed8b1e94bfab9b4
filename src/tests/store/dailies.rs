//! The calendar of daily puzzles.

use ninefold_core::{Day, GAMES};

use super::backups::carry;
use crate::games;
use crate::results::daily_text;
use crate::store::dailies::{self, Win, Wins};
use crate::store::fake::FakeStore;

fn day(number: i32) -> Day {
    Day::new(2026, 12, 28).unwrap().plus(number)
}

fn win(of: i32, on: i32, is_assisted: bool) -> Win {
    Win { game: GAMES[0], day: day(of), won_on: day(on), moves: 20, elapsed: 9_000, is_assisted }
}

fn device_with(wins: &[Win]) -> FakeStore {
    let device = FakeStore::default();
    for win in wins {
        dailies::note(&device, win).unwrap();
    }
    device
}

#[test]
fn only_days_won_in_time_make_a_streak_and_it_lasts_until_a_day_is_missed() {
    let other_game = Win { game: GAMES[1], ..win(4, 4, false) };
    let on_the_day = |number| win(number, number, false);
    let [late, early] = [win(3, 4, false), win(6, 5, false)];
    let all =
        [on_the_day(0), win(1, 1, true), on_the_day(2), late, other_game, on_the_day(5), early];
    let wins = Wins::load(&device_with(&all));
    assert_eq!([2, 3, 4, 5, 6, 7, 8].map(|today| wins.streak(day(today))), [3, 3, 1, 2, 3, 3, 0]);
    assert_eq!(wins.longest_streak(day(8)), 3);
    assert_eq!([0, 1, 2, 3, 4, 6].map(|of| wins.streak_on(day(of), day(8))), [1, 2, 3, 0, 1, 3]);
}

#[test]
fn an_early_win_counts_from_its_own_day_on() {
    let wins = Wins::load(&device_with(&[win(0, 0, false), win(1, 0, false), win(1, 3, false)]));
    let figures =
        |today| [wins.streak(today), wins.longest_streak(today), wins.streak_on(day(1), today)];
    assert_eq!([figures(day(0)), figures(day(1))], [[1, 1, 0], [2, 2, 2]]);
}

#[test]
fn the_line_to_share_names_the_days_size_and_has_times_and_marks_and_no_moves() {
    let (view, friday) = (games::ALL.first(), win(4, 4, false));
    assert_eq!(
        daily_text::to_share(&[(view, &friday)], 3, "https://example.org/"),
        "Ninefold 2027-01-01 · 15-Puzzle ✓ 0:09 · 3-day streak · https://example.org/#/daily"
    );
    assert_eq!(
        daily_text::to_share(&[(view, &win(0, 2, true))], 0, "file:///home/ninefold.html"),
        "Ninefold 2026-12-28 · 8-Puzzle ✓ 0:09, late, with help"
    );
    assert_eq!(daily_text::tally(&[(view, &win(6, 5, false))]), "24-Puzzle won, early");
    assert_eq!(daily_text::date(day(4), day(4)), "Today, 2027-01-01");
}

#[test]
fn the_first_win_stays_unless_a_later_one_is_in_time_or_without_help() {
    let kept = |wins: &[Win]| Wins::load(&device_with(wins)).of(GAMES[0], day(0)).cloned().unwrap();
    let faster = Win { elapsed: 1, ..win(0, 0, false) };
    assert!(kept(&[win(0, 0, false), faster]) == win(0, 0, false));
    assert!(kept(&[win(0, 0, true), win(0, 2, false)]) == win(0, 0, true));
    assert!(kept(&[win(0, 1, true), win(0, 2, false)]) == win(0, 2, false));
}

#[test]
fn a_backup_joins_two_calendars_into_one_streak() {
    let phone = device_with(&[win(0, 0, false), win(1, 1, false), win(2, 3, false)]);
    let laptop = device_with(&[win(1, 2, false), win(2, 2, false)]);
    carry(&phone, &laptop);
    assert_eq!(Wins::load(&laptop).streak(day(2)), 3);
}
