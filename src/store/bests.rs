//! Personal bests, for games that were dealt at random and won without help.
//!
//! They are stored as named values. A key is `GAME|CATEGORY|METRIC`, with a `+` where more is
//! better: `puzzler|7×7, colors 5|Score+`. Players have these keys, so they stay whatever the page
//! shows.

use std::collections::BTreeSet;

use ninefold_core::{BoardOrigin, Game, GameState, Params, Status};
use ninefold_language::{MessageId, id};

use super::key_value::{Store, Unsaved, named_values};
use super::results;

pub(crate) const KEY: &str = "bests";

/// A figure that a player can do better at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metric {
    /// Its part of a best's key, which is never shown.
    pub key: &'static str,
    /// Its name in a list of bests.
    pub label: MessageId,
    /// Its name within a sentence.
    pub noun: MessageId,
    /// Whether it is a score, and not a cost.
    pub more_is_better: bool,
}

/// The seconds that a game took.
pub const TIME: Metric = Metric {
    key: "Time",
    label: id!("label-time"),
    noun: id!("my-games-best-time"),
    more_is_better: false,
};

/// The same in hundredths of a second. A best from before those were kept has only its seconds.
pub const FINE_TIME: Metric = Metric { key: "Hundredths", ..TIME };

/// Which deals of a game compete for the same bests. It is their options, as in `4×4, hard`.
#[derive(Clone, Debug, PartialEq)]
pub struct Category(String);

impl Category {
    pub fn of(options: &Params) -> Self {
        let mut parts: Vec<String> = Vec::new();
        if let (Some(rows), Some(cols)) = (options.get("rows"), options.get("cols")) {
            parts.push(format!("{rows}×{cols}"));
        }
        for (name, value) in options.clone().without("rows").without("cols").iter() {
            let is_number = value.starts_with(|c: char| c.is_ascii_digit());
            parts.push(if is_number { format!("{name} {value}") } else { value.into() });
        }
        Self(parts.join(", "))
    }

    /// The options that [`of`](Self::of) was given. A word stands without its option's name, so it
    /// goes to the first of the game's options that `accepts` it.
    pub fn options(&self, game: &Game, accepts: impl Fn(&Params) -> bool) -> Params {
        let mut options = Params::new();
        for part in self.0.split(", ") {
            if let Some((rows, cols)) = part.split_once('×') {
                options.set("rows", rows);
                options.set("cols", cols);
            } else if let Some((name, number)) = part.split_once(' ') {
                options.set(name, number);
            } else {
                let mut tries = game.options.iter().map(|name| options.clone().with(name, part));
                options = tries.find(|tried| accepts(tried)).unwrap_or(options);
            }
        }
        options
    }
}

/// A value of a metric, in one category of deals.
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub category: Category,
    pub metric: Metric,
    pub value: i32,
}

impl Best {
    /// What it is stored under.
    pub fn key(&self, game: &Game) -> String {
        let sign = if self.metric.more_is_better { "+" } else { "" };
        format!("{}|{}|{}{sign}", game.name, self.category.0, self.metric.key)
    }
}

/// Whether `round` can set a best: it was dealt at random, and its win counts in the history.
pub fn counts(device: &dyn Store, round: &GameState) -> bool {
    let is_won = round.play.status() == Status::Won;
    is_won && round.origin == BoardOrigin::Dealt && results::counts(device, round)
}

/// Keeps those of `results` that are bests, and gives the metrics in which one beat an earlier best.
pub fn note(device: &dyn Store, game: &Game, results: &[Best]) -> Result<Vec<Metric>, Unsaved> {
    let mut bests = named_values(device, KEY);
    let mut beaten = Vec::new();
    for result in results {
        let key = result.key(game);
        let is_first = bests.get(&key).is_none();
        // Hundredths only decide between times of the same second.
        let is_breaking_a_tie = || {
            let seconds = Best { metric: TIME, ..result.clone() }.key(game);
            let is_tie = bests.get(&seconds) == Some(&(result.value / 100).to_string());
            is_tie && !beaten.contains(&TIME)
        };
        let can_beat = !is_first && (result.metric != FINE_TIME || is_breaking_a_tie());
        if improve(&mut bests, &key, result.value) && can_beat {
            beaten.push(result.metric);
        }
    }
    device.set(KEY, &bests.to_string())?;
    Ok(beaten)
}

/// The bests of `game` in any of its `metrics`.
pub fn list(device: &dyn Store, game: &Game, metrics: &[Metric]) -> Vec<Best> {
    let read = |(key, value): (&str, &str)| {
        let (name, rest) = key.split_once('|')?;
        let (category, metric) = rest.rsplit_once('|')?;
        let metric = metrics.iter().find(|known| known.key == metric.trim_end_matches('+'))?;
        let value = value.parse().ok()?;
        (name == game.name).then(|| Best {
            category: Category(category.into()),
            metric: *metric,
            value,
        })
    };
    named_values(device, KEY).iter().filter_map(read).collect()
}

/// The hundredths of the best `time` in whole seconds, if they are known.
pub fn fine_time(device: &dyn Store, game: &Game, time: &Best) -> Option<i32> {
    let key = Best { metric: FINE_TIME, ..time.clone() }.key(game);
    let fine: i32 = named_values(device, KEY).get(&key)?.parse().ok()?;
    (fine / 100 == time.value).then_some(fine)
}

/// Keeps those of `others` that are better than the stored bests, and says how many were.
pub(super) fn merge(device: &dyn Store, others: &Params) -> Result<usize, Unsaved> {
    let mut bests = named_values(device, KEY);
    let mut better = BTreeSet::new();
    for (key, value) in others.iter().filter(|(key, _)| key.contains('|')) {
        if value.parse().is_ok_and(|value| improve(&mut bests, key, value)) {
            // A time and its hundredths are one best.
            better.insert(key.replace(FINE_TIME.key, TIME.key));
        }
    }
    if !better.is_empty() {
        device.set(KEY, &bests.to_string())?;
    }
    Ok(better.len())
}

fn improve(bests: &mut Params, key: &str, value: i32) -> bool {
    let old = bests.get(key).and_then(|old| old.parse::<i32>().ok());
    let is_better =
        old.is_none_or(|old| if key.ends_with('+') { value > old } else { value < old });
    if is_better {
        bests.set(key, value);
    }
    is_better
}
