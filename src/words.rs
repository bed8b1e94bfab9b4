//! Numbers as people read them.

/// A number with its noun: `1 move`, `2 moves`.
pub fn count(number: usize, one: &str, several: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { several })
}

/// A number of moves.
pub fn moves(number: usize) -> String {
    count(number, "move", "moves")
}

/// A time in milliseconds as `4:07`, or `1:04:07`.
pub fn clock(milliseconds: usize) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[test]
fn the_clock_shows_hours_only_when_there_are_some() {
    assert_eq!([999, 247_000, 3_847_000].map(clock), ["0:00", "4:07", "1:04:07"]);
}
