//! Numbers as people read them.

use ninefold_core::Playthrough;
use ninefold_language::t;

/// A number with its English noun, `1 line` or `2 lines`, for the pages that aren't translated.
pub fn count(number: usize, one: &str, several: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { several })
}

/// A number of moves, as a fact in a list.
pub fn moves(moves: usize) -> String {
    t!("count-moves", moves)
}

/// What has been made in `play`, as a fact in a list: `7 moves`, or in a question `7 tries`.
pub(crate) fn made(play: &Playthrough) -> String {
    match play.current().counts_tries() {
        true => t!("count-tries", tries = play.moves()),
        false => moves(play.moves()),
    }
}

/// A time in milliseconds as `4:07`, or `1:04:07`.
pub fn clock(milliseconds: usize) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time in milliseconds to the hundredth, as `4:07.25`.
pub(crate) fn stopwatch(milliseconds: usize) -> String {
    let fraction = decimal((milliseconds / 10 % 100) as i64);
    clock(milliseconds) + fraction.trim_start_matches('0')
}

/// A number of hundredths as `3.07`.
pub(crate) fn decimal(hundredths: i64) -> String {
    ninefold_language::decimal(hundredths as f64 / 100.0, 2)
}

/// A number with as many of two decimals as it needs: `2`, `2.5` or `2.25`.
pub(crate) fn figure(value: f64) -> String {
    let hundredths = (value * 100.0).round();
    let places = match hundredths as i64 % 100 {
        0 => 0,
        rest if rest % 10 == 0 => 1,
        _ => 2,
    };
    ninefold_language::decimal(hundredths / 100.0, places)
}

#[test]
fn the_clock_shows_hours_only_when_there_are_some() {
    assert_eq!([999, 247_000, 3_847_000].map(clock), ["0:00", "4:07", "1:04:07"]);
}

#[test]
fn hundredths_are_cut_off_and_never_rounded_up() {
    assert_eq!([999, 247_050].map(stopwatch), ["0:00.99", "4:07.05"]);
    assert_eq!([307, -5].map(decimal), ["3.07", "-0.05"]);
}

#[test]
fn a_figure_has_only_the_decimals_that_it_needs() {
    assert_eq!([2.0, 1.5, 1.05, 26.1].map(figure), ["2", "1.5", "1.05", "26.1"]);
}
