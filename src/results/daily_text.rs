//! Dates and wins, in words.

use std::cmp::Ordering;

use ninefold_core::Day;
use ninefold_language::{DateStyle, t};

use crate::format::clock;
use crate::route::DAILY;
use crate::store::dailies::Win;
use crate::view::AnyView;

pub fn date(day: Day, today: Day) -> String {
    let date = ninefold_language::date(DateStyle::InYear, day);
    if day == today { t!("daily-today", date) } else { date }
}

/// `text`, with what sets `win` apart from one on the day without help.
fn marked(text: String, win: &Win) -> String {
    match (win.won_on.cmp(&win.day), win.is_assisted) {
        (Ordering::Equal, false) => text,
        (Ordering::Equal, true) => t!("daily-helped", win = text),
        (Ordering::Less, false) => t!("daily-early", win = text),
        (Ordering::Less, true) => t!("daily-early-helped", win = text),
        (Ordering::Greater, false) => t!("daily-late", win = text),
        (Ordering::Greater, true) => t!("daily-late-helped", win = text),
    }
}

pub fn won(win: &Win) -> String {
    marked(t!("daily-won-in", time = clock(win.elapsed)), win)
}

/// A win, with the view of its game.
pub type GameWin<'a> = (&'static dyn AnyView, &'a Win);

/// Which of a day's puzzles are won.
pub fn tally(wins: &[GameWin]) -> String {
    let named =
        |(view, win): &GameWin| marked(t!("daily-game-won", game = view.daily_title(win.day)), win);
    let won: Vec<String> = wins.iter().map(named).collect();
    if won.is_empty() { t!("daily-none-won").into() } else { won.join(t!("daily-between-wins")) }
}

/// The `wins` of one day and that day's `streak`, for others to read. It has no count of moves, which
/// would be a clue.
pub fn to_share(wins: &[GameWin], streak: usize, site: &str) -> String {
    let mut parts = Vec::from_iter(wins.first().map(|(_, win)| format!("Ninefold {}", win.day)));
    parts.extend(wins.iter().map(|(view, win)| {
        marked(format!("{} ✓ {}", view.daily_title(win.day), clock(win.elapsed)), win)
    }));
    parts.extend((streak > 1).then(|| t!("daily-share-streak", days = streak)));
    // The one-file edition's address is a path on the player's own computer.
    parts.extend(site.starts_with("http").then(|| format!("{site}{DAILY}")));
    parts.join(" · ")
}
