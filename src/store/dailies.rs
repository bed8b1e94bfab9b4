//! The daily puzzles that were won, and the streaks that they make.

use std::collections::BTreeSet;

use ninefold_core::{Day, GAMES, Game, GameState, Link};

use super::envelope;
use super::key_value::{Store, Unsaved, entries};

pub(super) const PREFIX: &str = "daily:";

/// The win of one day's puzzle.
#[derive(Clone, PartialEq)]
pub struct Win {
    pub game: &'static Game,
    pub day: Day,
    /// The player's own date when they won.
    pub won_on: Day,
    pub moves: usize,
    /// How long it took, in milliseconds.
    pub elapsed: usize,
    pub is_assisted: bool,
}

impl Win {
    /// The win that `round`, the puzzle of `day`, has come to `today`.
    pub fn of(round: &GameState, day: Day, today: Day) -> Self {
        let GameState { play, elapsed, .. } = round;
        let (game, moves, is_assisted) = (play.game(), play.moves(), play.is_assisted());
        Self { game, day, won_on: today, moves, elapsed: *elapsed, is_assisted }
    }

    /// Whether it came on the puzzle's own day, or early.
    pub fn is_in_time(&self) -> bool {
        self.won_on <= self.day
    }

    fn rank(&self) -> (bool, bool) {
        (self.is_in_time(), !self.is_assisted)
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        let (head, _) = envelope::split(text).ok()?;
        let number = |name| head.get(name)?.parse().ok();
        let day = |name| head.get(name)?.parse().ok();
        Some(Self {
            game: Game::named(head.get("game")?).ok()?,
            day: day("day")?,
            won_on: day("won")?,
            moves: number("moves")?,
            elapsed: number("elapsed")?,
            is_assisted: head.get("assisted") != Some("0"),
        })
    }

    fn to_text(&self) -> String {
        let head = envelope::head(None)
            .with("game", self.game.name)
            .with("day", self.day)
            .with("won", self.won_on)
            .with("moves", self.moves)
            .with("elapsed", self.elapsed)
            .with("assisted", u8::from(self.is_assisted));
        head.to_string()
    }
}

fn key(game: &Game, day: Day) -> String {
    format!("{PREFIX}{}:{day}", game.name)
}

/// Stores `win`, and says whether it did. The first win of a puzzle stays, unless this one was in
/// time and that wasn't, or else this one had no help and that had.
pub fn note(device: &dyn Store, win: &Win) -> Result<bool, Unsaved> {
    let key = key(win.game, win.day);
    let is_beaten = |text: String| Win::from_text(&text).is_some_and(|old| win.rank() > old.rank());
    let is_news = device.get(&key).is_none_or(is_beaten);
    if is_news {
        device.set(&key, &win.to_text())?;
    }
    Ok(is_news)
}

/// All the wins on a device.
#[derive(PartialEq)]
pub struct Wins(Vec<Win>);

impl Wins {
    pub fn load(device: &dyn Store) -> Self {
        Self(entries(device, PREFIX).iter().filter_map(|(_, text)| Win::from_text(text)).collect())
    }

    pub fn of(&self, game: &Game, day: Day) -> Option<&Win> {
        self.0.iter().find(|win| win.day == day && win.game == game)
    }

    /// The first puzzle of `day` that isn't won, going round the games from the one after `played`.
    pub fn next_unplayed(&self, day: Day, played: &Game) -> Option<Link> {
        let onward = GAMES.iter().skip_while(|game| **game != played).chain(GAMES);
        let mut open = onward.filter(|game| **game != played && self.of(game, day).is_none());
        open.find_map(|game| Link::daily(game, day))
    }

    /// For how many days in a row a puzzle was won in time. While `today` has no win, the streak
    /// that ended yesterday is still alive.
    pub fn streak(&self, today: Day) -> usize {
        self.streak_on(today, today).max(self.streak_on(today.plus(-1), today))
    }

    /// The streak that the wins of `day` brought about. It is 0 if none of them has added to one.
    pub fn streak_on(&self, day: Day, today: Day) -> usize {
        run_up_to(&self.days(today), day)
    }

    pub fn longest_streak(&self, today: Day) -> usize {
        let days = self.days(today);
        let ends = days.iter().filter(|day| !days.contains(&day.plus(1)));
        ends.map(|&end| run_up_to(&days, end)).max().unwrap_or(0)
    }

    /// The days that count for a streak. An early win counts once its day has come.
    fn days(&self, today: Day) -> BTreeSet<Day> {
        let counted = self.0.iter().filter(|win| win.is_in_time() && win.day <= today);
        counted.map(|win| win.day).collect()
    }
}

fn run_up_to(days: &BTreeSet<Day>, end: Day) -> usize {
    let earlier = days.range(..=end).rev().zip(0..);
    earlier.take_while(|&(&day, back)| day == end.plus(-back)).count()
}
