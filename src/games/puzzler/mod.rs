//! Puzzler, the marble game.

mod animation;
mod choices;
mod lessons;
mod messages;
mod palette;
mod presets;
mod result;
mod review;
mod rewind;
mod rules;
mod speech;
mod stage;
mod thumbnail;

use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_language::{decimal, id, t};
use yew::prelude::*;

use crate::session::HintStyle;
use crate::store::bests::Metric;
use crate::view::{Counter, Profile, Score, View};
use review::PuzzlerReview;
use stage::{ONE_CLICK, PuzzlerStage};

const PROFILE: Profile = Profile {
    tab: Some(id!("game-puzzler")),
    aim: id!("puzzler-aim"),
    rules: id!("puzzler-rules"),
    rule_pictures: &rules::PICTURES,
    controls: &[(id!("puzzler-click"), id!("puzzler-click-does"))],
    keys: &[
        (id!("puzzler-arrows"), id!("puzzler-arrows-does")),
        (id!("puzzler-enter"), id!("puzzler-enter-does")),
        (id!("puzzler-escape"), id!("puzzler-escape-does")),
    ],
    typed: &[
        (id!("puzzler-type-remove"), id!("puzzler-type-remove-does")),
        (id!("puzzler-type-where"), id!("puzzler-type-where-does")),
    ],
    finds: &[speech::GROUPS],
    hint_style: HintStyle::NextMove,
    lessons: Some(&lessons::LESSONS),
    review: Some(|review| html! { <PuzzlerReview ..review /> }),
    presets: presets::all,
    example: "ABBC\nCAAC\nCDDB",
    shares: &[("ninefold", id!("puzzler-share-text")), ("tatham", id!("puzzler-share-tatham"))],
    toggles: &[ONE_CLICK],
    manual: "games/puzzler",
    ..Profile::of(&GAME)
};

pub(super) static VIEW: View<Puzzler> = View {
    thumbnail: thumbnail::thumbnail,
    choices: choices::for_deal,
    describe: choices::describe,
    setup: Some(choices::for_opening),
    narrate: messages::narrate,
    description: speech::description,
    typed: speech::typed,
    hint: messages::hint,
    ways_out: result::ways_back,
    result_text: result::result_text,
    figure: |end| Some(t!("puzzler-score", score = end.score())),
    score: Some(Score {
        metric: Metric {
            key: "Score",
            label: id!("label-score"),
            noun: id!("puzzler-score-noun"),
            more_is_better: true,
        },
        measure: |end, _| end.score(),
    }),
    counters: |puzzler| {
        vec![Counter { label: t!("label-score"), value: decimal(puzzler.score().into(), 0) }]
    },
    ..View::of(PROFILE, |stage| html! { <PuzzlerStage ..stage /> })
};
