//! Dates and wins, in words.

use std::cmp::Ordering;

use ninefold_core::Day;

use crate::format::{clock, count};
use crate::route::DAILY;
use crate::store::dailies::Win;

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
];

fn month_name(day: Day) -> &'static str {
    MONTHS[usize::from(day.parts().1) - 1]
}

pub fn month(day: Day) -> String {
    format!("{} {}", month_name(day), day.parts().0)
}

pub fn date(day: Day, today: Day) -> String {
    let date = format!("{} {} {}", WEEKDAYS[day.weekday()], day.parts().2, month_name(day));
    if day == today { format!("Today, {date}") } else { date }
}

pub fn days(number: usize) -> String {
    count(number, "day", "days")
}

/// What sets `win` apart from one on the day without help, with a comma before each part.
fn marks(win: &Win) -> String {
    let when = match win.won_on.cmp(&win.day) {
        Ordering::Less => ", early",
        Ordering::Equal => "",
        Ordering::Greater => ", late",
    };
    format!("{when}{}", if win.is_assisted { ", with help" } else { "" })
}

pub fn won(win: &Win) -> String {
    format!("Won in {}{}", clock(win.elapsed), marks(win))
}

/// Which of a day's puzzles are won.
pub fn tally(puzzles: &[Option<&Win>]) -> String {
    let named = |win: &&Win| format!("{} won{}", win.game.title, marks(win));
    let won: Vec<String> = puzzles.iter().flatten().map(named).collect();
    if won.is_empty() { "none won".into() } else { won.join("; ") }
}

/// The `wins` of one day, for others to read. It has no count of moves, which would be a clue.
pub fn to_share(wins: &[&Win], streak: usize, site: &str) -> String {
    let mut parts: Vec<String> =
        wins.first().map(|win| format!("Ninefold {}", win.day)).into_iter().collect();
    parts.extend(
        wins.iter().map(|win| format!("{} ✓ {}{}", win.game.title, clock(win.elapsed), marks(win))),
    );
    parts.extend((streak > 1).then(|| format!("{streak}-day streak")));
    // The one-file edition's address is a path on the player's own computer.
    parts.extend(site.starts_with("http").then(|| format!("{site}{DAILY}")));
    parts.join(" · ")
}

#[test]
fn the_line_to_share_has_times_and_marks_and_no_moves() {
    let (game, day) = (&ninefold_core::GAMES[0], Day::new(2027, 1, 15).unwrap());
    let win = Win { game, day, won_on: day, moves: 87, elapsed: 41_900, is_assisted: false };
    let late = Win { won_on: day.plus(2), is_assisted: true, ..win };
    assert_eq!(
        to_share(&[&win], 3, "https://example.org/"),
        format!(
            "Ninefold 2027-01-15 · {} ✓ 0:41 · 3-day streak · https://example.org/#/daily",
            game.title
        )
    );
    assert!(to_share(&[&late], 0, "file:///home/ninefold.html").ends_with("0:41, late, with help"));
    assert_eq!(date(day, day), "Today, Friday 15 January");
}
