//! Dates and wins, in words.

use std::cmp::Ordering;

use ninefold_core::Day;

use crate::format::{clock, count};
use crate::route::DAILY;
use crate::store::dailies::Win;
use crate::view::AnyView;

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

/// A win, with the view of its game.
pub type GameWin<'a> = (&'static dyn AnyView, &'a Win);

/// Which of a day's puzzles are won.
pub fn tally(wins: &[GameWin]) -> String {
    let named = |(view, win): &GameWin| format!("{} won{}", view.daily_title(win.day), marks(win));
    let won: Vec<String> = wins.iter().map(named).collect();
    if won.is_empty() { "none won".into() } else { won.join("; ") }
}

/// The `wins` of one day and that day's `streak`, for others to read. It has no count of moves, which
/// would be a clue.
pub fn to_share(wins: &[GameWin], streak: usize, site: &str) -> String {
    let mut parts = Vec::from_iter(wins.first().map(|(_, win)| format!("Ninefold {}", win.day)));
    parts.extend(wins.iter().map(|(view, win)| {
        format!("{} ✓ {}{}", view.daily_title(win.day), clock(win.elapsed), marks(win))
    }));
    parts.extend((streak > 1).then(|| format!("{streak}-day streak")));
    // The one-file edition's address is a path on the player's own computer.
    parts.extend(site.starts_with("http").then(|| format!("{site}{DAILY}")));
    parts.join(" · ")
}
