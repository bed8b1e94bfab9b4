//! Personal bests, for games that were dealt at random and won without help.
//!
//! They are stored as named values. A name is `GAME|KIND|FEAT`, with a `+` where more is better.

use ninefold_core::{Origin, Params, Round, Status};

use crate::games::{Feat, View, clock};
use crate::platform::storage::Storage;

pub const KEY: &str = "bests";

const TIME: &str = "Time";

/// One best, ready to show.
#[derive(Clone, PartialEq)]
pub struct Best {
    /// The options that it was reached with, in words.
    pub kind: String,
    pub feat: String,
    pub value: String,
}

/// Notes what `round` achieved, and gives the feats in which it beat an earlier best.
pub fn note(view: &View, round: &Round) -> Vec<&'static str> {
    let play = &round.play;
    if play.status() != Status::Won || play.is_assisted() || round.origin != Origin::Dealt {
        return Vec::new();
    }
    let time = Feat { name: TIME, value: (round.elapsed / 1000) as i32, more_is_better: false };
    let kind = view.describe(&round.options);
    let mut bests = Storage::Device.values(KEY);
    let mut beaten = Vec::new();
    for feat in (view.feats)(play).into_iter().chain([time]) {
        let sign = if feat.more_is_better { "+" } else { "" };
        let name = format!("{}|{kind}|{}{sign}", view.game.name, feat.name);
        let is_first = bests.get(&name).is_none();
        if improve(&mut bests, &name, feat.value) && !is_first {
            beaten.push(feat.name);
        }
    }
    let _ = Storage::Device.set(KEY, &bests.to_string());
    beaten
}

/// The bests of one game.
pub fn list(view: &View) -> Vec<Best> {
    let read = |(name, value): (&str, &str)| {
        let (kind, feat) =
            name.strip_prefix(view.game.name)?.strip_prefix('|')?.rsplit_once('|')?;
        let value =
            if feat == TIME { clock(value.parse::<usize>().ok()? * 1000) } else { value.into() };
        Some(Best { kind: kind.into(), feat: feat.trim_end_matches('+').into(), value })
    };
    Storage::Device.values(KEY).iter().filter_map(read).collect()
}

/// The stored bests, with any better ones of `others`.
pub(super) fn merged(others: &Params) -> Params {
    let mut bests = Storage::Device.values(KEY);
    for (name, value) in others.iter().filter(|(name, _)| name.contains('|')) {
        if let Ok(value) = value.parse() {
            improve(&mut bests, name, value);
        }
    }
    bests
}

fn improve(bests: &mut Params, name: &str, value: i32) -> bool {
    let old = bests.get(name).and_then(|old| old.parse::<i32>().ok());
    let is_better =
        old.is_none_or(|old| if name.ends_with('+') { value > old } else { value < old });
    if is_better {
        bests.set(name, value);
    }
    is_better
}
