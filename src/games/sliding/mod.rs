//! The sliding puzzle.

mod choices;
mod coach;
mod coach_overlay;
mod crop;
mod cropper;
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
use ninefold_language::id;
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
    tab: Some(id!("8-Puzzle")),
    aim: id!("Slide the tiles into the gap until they stand in order."),
    rules: id!(
        "Press a tile beside the gap to move it, or one further along the gap's row or column \
            to push several. Each tile that slides is one move."
    ),
    rule_pictures: &rules::PICTURES,
    controls: &[(id!("Click, tap or swipe"), id!("slide a tile"))],
    keys: &[
        (id!("Arrow keys"), id!("slide a tile that way, or move the cursor if Settings say so")),
        (id!("Shift and an arrow key"), id!("move the cursor, and no tile")),
        (id!("A digit"), id!("say where that tile is")),
        (id!("W A S D or I J K L"), id!("slide a tile up, left, down or right")),
        (id!("Enter or Space"), id!("slide the tile under the cursor")),
        (id!("N"), id!("start a new game")),
    ],
    typed: &[
        (id!("7"), id!("slide that tile; several may follow")),
        (id!("left"), id!("slide a tile that way")),
        (id!("where 5"), id!("say where that tile is")),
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
        entry: id!("Another board"),
        label: id!("The board to reach"),
    }),
    shares: &[("ninefold", id!("Text"))],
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
    fault: Sliding::why_unsolvable,
    is_unsolvable: |puzzle| puzzle.why_unsolvable().is_some(),
    title: |puzzle| Some(ninefold_core::sliding::title(puzzle.board().size())),
    score: Some(Score {
        metric: Metric {
            key: "Moves",
            label: id!("Moves"),
            noun: id!("moves"),
            more_is_better: false,
        },
        measure: |_, moves| moves as i32,
    }),
    rows_finished: rows::finished,
    ..View::of(PROFILE, |stage| html! { <SlidingStage ..stage /> })
};
