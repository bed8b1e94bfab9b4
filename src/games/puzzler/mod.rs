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
use ninefold_language::id;
use yew::prelude::*;

use crate::session::HintStyle;
use crate::store::bests::Metric;
use crate::view::{Counter, Profile, Score, View};
use review::PuzzlerReview;
use stage::{ONE_CLICK, PuzzlerStage};

const PROFILE: Profile = Profile {
    tab: Some(id!("Puzzler")),
    aim: id!("Clear the board."),
    rules: id!(
        "Press a marble to select all of its colour that are joined to it, and press again to \
            remove them; a lone marble stays. The rest fall and close up. A group of n scores \
            (n − 2)² and clearing adds 1,000, but if you get stuck, each colour left costs what it \
            would have scored as a group."
    ),
    rule_pictures: &rules::PICTURES,
    controls: &[(id!("Click or tap"), id!("select a group, then remove it"))],
    keys: &[
        (id!("Arrow keys"), id!("move the cursor")),
        (id!("Enter or Space"), id!("select the group under the cursor, then remove it")),
        (id!("Escape"), id!("select nothing")),
    ],
    typed: &[
        (id!("remove 3 4"), id!("remove the group at row 3, column 4")),
        (id!("where red"), id!("list the marbles of that colour")),
    ],
    finds: &[speech::GROUPS],
    hint_style: HintStyle::NextMove,
    lessons: Some(&lessons::LESSONS),
    review: Some(|review| html! { <PuzzlerReview ..review /> }),
    presets: presets::all,
    example: "ABBC\nCAAC\nCDDB",
    shares: &[("ninefold", id!("Text")), ("tatham", id!("Tatham's game ID"))],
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
    figure: |end| Some(format!("Score {}", end.score())),
    score: Some(Score {
        metric: Metric {
            key: "Score",
            label: id!("Score"),
            noun: id!("score"),
            more_is_better: true,
        },
        measure: |end, _| end.score(),
    }),
    counters: |puzzler| vec![Counter { label: "Score", value: puzzler.score().to_string() }],
    ..View::of(PROFILE, |stage| html! { <PuzzlerStage ..stage /> })
};
