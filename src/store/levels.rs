//! The stars that were won in each level.

use std::collections::BTreeMap;

use ninefold_core::Game;

use super::envelope;
use super::key_value::{Store, Unsaved, entries};

pub(super) const PREFIX: &str = "level:";

/// The stars of a perfect game.
pub const MOST_STARS: u8 = 3;

fn key(game: &Game, level: usize) -> String {
    format!("{PREFIX}{}:{level}", game.name)
}

fn read(text: &str) -> Option<u8> {
    let (head, _) = envelope::split(text).ok()?;
    head.get("stars")?.parse().ok().filter(|stars| (1..=MOST_STARS).contains(stars))
}

/// Stores a win of `level` with 1 to 3 `stars`, and says whether it did. The most stars stay.
pub fn note(device: &dyn Store, game: &Game, level: usize, stars: u8) -> Result<bool, Unsaved> {
    let (key, text) = (key(game, level), envelope::head(None).with("stars", stars).to_string());
    let is_news = device.get(&key).is_none_or(|own| improved(&own, &text).is_some());
    if is_news {
        device.set(&key, &text)?;
    }
    Ok(is_news)
}

/// The `other` text of a level, if it has more stars than the device's `own`. What can't be read stays.
pub(super) fn improved(own: &str, other: &str) -> Option<String> {
    (read(other)? > read(own)?).then(|| other.into())
}

/// The stars of all levels on a device.
#[derive(PartialEq)]
pub struct Progress(BTreeMap<String, u8>);

impl Progress {
    pub fn load(device: &dyn Store) -> Self {
        let stars = |(key, text): (String, String)| Some((key, read(&text)?));
        Self(entries(device, PREFIX).into_iter().filter_map(stars).collect())
    }

    /// The most stars that `level` was won with, or 0.
    pub fn stars(&self, game: &Game, level: usize) -> u8 {
        self.0.get(&key(game, level)).copied().unwrap_or(0)
    }

    /// The stars of all of the game's levels together.
    pub fn total(&self, game: &Game) -> usize {
        (1..=game.level_count()).map(|level| usize::from(self.stars(game, level))).sum()
    }

    /// Where to go on: after the highest level that is won. From the last level on, it is the first
    /// one that was left out, and then the first that lacks a star.
    pub fn next(&self, game: &Game) -> Option<usize> {
        let levels = || 1..=game.level_count();
        let first_below = |stars| levels().find(|&level| self.stars(game, level) < stars);
        let onward = levels().rev().take_while(|&level| self.stars(game, level) == 0).last();
        onward.or_else(|| first_below(1)).or_else(|| first_below(MOST_STARS))
    }
}
