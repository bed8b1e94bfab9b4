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
    let mut bests = Storage::Device.values(KEY);
    let mut beaten = Vec::new();
    for (name, feat) in keyed(view, round) {
        let is_first = bests.get(&name).is_none();
        if improve(&mut bests, &name, feat.value) && !is_first {
            beaten.push(feat.name);
        }
    }
    let _ = Storage::Device.set(KEY, &bests.to_string());
    beaten
}

/// What `round` achieved, each with the key that its best is stored under.
fn keyed(view: &View, round: &Round) -> Vec<(String, Feat)> {
    let time = Feat { name: TIME, value: (round.elapsed / 1000) as i32, more_is_better: false };
    let kind = view.describe(&round.options);
    let with_key = |feat: Feat| {
        let sign = if feat.more_is_better { "+" } else { "" };
        (format!("{}|{kind}|{}{sign}", view.game.name, feat.name), feat)
    };
    (view.feats)(&round.play).into_iter().chain([time]).map(with_key).collect()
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

#[test]
fn frozen_deals_keep_the_keys_of_their_bests() {
    use ninefold_core::{Link, Playthrough};
    for line in include_str!("../../tests/frozen/bests.jsonl").lines() {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        let link = Link::parse(line["link"].as_str().unwrap()).unwrap();
        let view = View::for_game(link.game());
        let reading = view.game.read(view.example, &Params::new()).unwrap();
        let play = Playthrough::open(view.game, reading).unwrap();
        let round = Round::new(play, Origin::Dealt, link.options());
        let keys: Vec<String> = keyed(view, &round).into_iter().map(|(key, _)| key).collect();
        assert_eq!(serde_json::json!(keys), line["keys"], "{line}");
    }
}
