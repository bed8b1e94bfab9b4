//! Personal bests and their keys.

use ninefold_core::{BoardOrigin, GameState, Link, Params, Playthrough, sliding};
use ninefold_language::id;
use serde_json::{Value, json};

use super::translation::speak_another_language;
use crate::games;
use crate::session::AnyOptions;
use crate::store::bests::{self, Best, Category, Metric, TIME};
use crate::store::fake::FakeStore;
use crate::store::{Store, Unsaved};
use crate::view::AnyView;

/// Each frozen line, with the view and a round of the deal that it is about.
fn frozen() -> impl Iterator<Item = (Value, &'static dyn AnyView, GameState)> {
    include_str!("../../tests/frozen/bests.jsonl").lines().map(|line| {
        let line: Value = serde_json::from_str(line).unwrap();
        let link = Link::parse(line["link"].as_str().unwrap()).unwrap();
        let view = games::ALL.of(link.game()).unwrap();
        let imported = link.game().import(view.profile().example, &Params::new()).unwrap();
        let play = Playthrough::open(link.game(), imported).unwrap();
        (line, view, GameState::new(play, BoardOrigin::Dealt, link.options()))
    })
}

#[test]
fn frozen_deals_keep_the_keys_of_their_bests() {
    for (line, view, round) in frozen() {
        let results = view.results(&round);
        let keys: Vec<String> = results.iter().map(|best| best.key(round.play.game())).collect();
        assert_eq!(json!(keys), line["keys"], "{line}");
    }
}

#[test]
fn the_keys_are_the_same_in_every_language() {
    speak_another_language();
    frozen_deals_keep_the_keys_of_their_bests();
}

#[test]
fn a_stored_best_is_listed_under_the_words_for_its_deal() {
    for (line, view, round) in frozen() {
        let (device, game) = (FakeStore::default(), round.play.game());
        bests::note(&device, game, &view.results(&round)).unwrap();
        let listed = bests::list(&device, game, &view.metrics());
        assert_eq!(listed, view.results(&round), "{line}");
        let described = view.describe(&AnyOptions::of_round(&round));
        assert_eq!(view.describe_category(&listed[0].category), described, "{line}");
    }
}

#[test]
fn only_a_better_value_beats_a_best_and_the_first_beats_none() {
    const SCORE: Metric = Metric {
        key: "Score",
        label: id!("label-score"),
        noun: id!("label-score"),
        more_is_better: true,
    };
    let device = FakeStore::default();
    let note = |score, seconds| {
        let best = |metric, value| Best { category: Category::of(&Params::new()), metric, value };
        bests::note(&device, &sliding::GAME, &[best(SCORE, score), best(TIME, seconds)])
    };
    assert_eq!(note(10, 60), Ok(vec![]));
    assert_eq!(note(10, 59), Ok(vec![TIME]));
    assert_eq!(note(11, 70), Ok(vec![SCORE]));
    device.writes_left.set(Some(0));
    assert_eq!(note(12, 1), Err(Unsaved));
    let stored = Params::parse(&device.get("bests").unwrap());
    assert_eq!(
        [stored.get("sliding||Score+"), stored.get("sliding||Time")],
        [Some("11"), Some("59")]
    );
}

#[test]
fn hundredths_break_a_tie_and_never_beat_a_better_time_from_before_they_were_kept() {
    let (_, view, round) = frozen().next().unwrap();
    let (device, game) = (FakeStore::default(), round.play.game());
    let timed = |elapsed| {
        let mut round = round.clone();
        round.elapsed = elapsed;
        round
    };
    bests::note(&device, game, &view.results(&timed(9_000))).unwrap();
    let note = |elapsed| {
        let beaten = bests::note(&device, game, &view.fine_results(&timed(elapsed))).unwrap();
        let time = &bests::list(&device, game, &[TIME])[0];
        (beaten.len(), bests::fine_time(&device, game, time))
    };
    assert_eq!(note(12_500), (0, None));
    assert_eq!(note(11_500), (0, None));
    assert_eq!(note(8_700), (1, Some(870)));
    assert_eq!(note(8_650), (1, Some(865)));
    assert_eq!(note(8_900), (0, Some(865)));
}
