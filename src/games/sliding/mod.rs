//! The sliding puzzle.

mod choices;
mod coach;
mod coach_overlay;
mod crop;
mod cropper;
mod faces;
mod input;
mod lessons;
mod messages;
mod own_picture;
mod picture_choice;
mod picture_dialog;
mod picture_part;
mod presets;
mod review;
mod rows;
mod rules;
mod settings;
mod similar_tiles;
pub(super) mod speech;
mod stage;
mod thumbnail;
mod use_picture;

use ninefold_core::sliding::{GAME, Sliding};
use ninefold_language::{id, puzzle_title};
use yew::prelude::*;

pub use crop::Crop;
pub use own_picture::{Adopted, adopt, own_crop, own_picture, own_pictures};
pub use picture_choice::PictureChoice;
pub(super) use thumbnail::small as small_board;

use crate::session::HintStyle;
use crate::store::bests::Metric;
use crate::view::{Profile, Score, ToolProps, TypedSetup, View};
use picture_dialog::PictureDialog;
use review::SlidingReview;
use stage::SlidingStage;

const PROFILE: Profile = Profile {
    tab: Some(id!("sliding-tab")),
    aim: id!("sliding-aim"),
    rules: id!("sliding-rules"),
    rule_pictures: &rules::PICTURES,
    controls: &[(id!("sliding-press"), id!("sliding-press-does"))],
    keys: &[
        (id!("sliding-key-arrows"), id!("sliding-key-arrows-does")),
        (id!("sliding-key-shift"), id!("sliding-key-shift-does")),
        (id!("sliding-key-digit"), id!("sliding-key-digit-does")),
        (id!("sliding-key-letters"), id!("sliding-key-letters-does")),
        (id!("sliding-key-enter"), id!("sliding-key-enter-does")),
        (id!("sliding-key-new"), id!("sliding-key-new-does")),
    ],
    typed: &[
        (id!("sliding-typed-tile"), id!("sliding-typed-tile-does")),
        (id!("sliding-typed-way"), id!("sliding-typed-way-does")),
        (id!("sliding-typed-where"), id!("sliding-typed-where-does")),
    ],
    finds: &[speech::THE_GAP, speech::STRAY],
    hint_style: HintStyle::NextMove,
    has_coach: true,
    lessons: Some(&lessons::LESSONS),
    review: Some(|review| html! { <SlidingReview ..review /> }),
    is_for_speed: true,
    presets: presets::all,
    example: "2 8 7\n5 3 4\n6 1 0",
    typed_setup: Some(TypedSetup {
        option: "goal",
        entry: id!("sliding-goal-other"),
        label: id!("sliding-goal-typed"),
    }),
    shares: &[("ninefold", id!("sliding-share-text"))],
    toggles: &[settings::CURSOR],
    lists: |all| vec![all.list::<settings::Steering>(), all.list::<settings::Colors>()],
    in_lab: true,
    picture: Some(|state, file, close| {
        html! { <PictureDialog tool={ToolProps::over(state, close)} {file} /> }
    }),
    ..Profile::of(&GAME)
};

pub(super) static VIEW: View<Sliding> = View {
    thumbnail: |_, now| small_board(now.board(), now.target()),
    choices: choices::for_deal,
    describe: choices::describe,
    setup: Some(choices::goals),
    narrate: messages::narrate,
    cue: speech::cue,
    description: speech::description,
    typed: speech::typed,
    coach: coach::advice,
    hint: messages::hint,
    fault: |puzzle| puzzle.why_unsolvable().as_ref().map(ninefold_language::Words::words),
    is_unsolvable: |puzzle| puzzle.why_unsolvable().is_some(),
    title: |puzzle| Some(puzzle_title(puzzle.board().size().area() - 1)),
    score: Some(Score {
        metric: Metric {
            key: "Moves",
            label: id!("label-moves"),
            noun: id!("sliding-best-moves"),
            more_is_better: false,
        },
        measure: |_, moves| moves as i32,
    }),
    rows_finished: rows::finished,
    ..View::of(PROFILE, |stage| html! { <SlidingStage ..stage /> })
};
