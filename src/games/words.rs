/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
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
