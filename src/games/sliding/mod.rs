//! The sliding puzzle.

mod choices;
mod coach;
mod crop;
mod cropper;
mod cutout;
mod guide;
mod hand;
mod lessons;
mod loading;
mod own_picture;
mod picture_dialog;
mod pictured;
mod review;
mod rows;
mod settings;
pub(super) mod spoken;
mod stage;
mod thumbnail;
mod twins;
mod words;

use ninefold_core::sliding::{GAME, Sliding};
use yew::prelude::*;

pub use crop::Crop;
pub use own_picture::{Adopted, adopt, own_crop, own_picture, own_pictures};
pub use pictured::Pictured;
pub(super) use thumbnail::small as small_board;

use crate::session::Advice;
use crate::store::bests::Feat;
use crate::view::{Profile, Score, Teaching, ToolProps, TypedSetup, View};
use picture_dialog::PictureDialog;
use review::SlidingReview;
use stage::SlidingStage;

const PROFILE: Profile = Profile {
    aim: "Slide the tiles into the gap until they stand in order.",
    rules: "Press a tile beside the gap to move it, or one further along the gap's row or column \
            to push several. Each tile that slides is one move.",
    controls: &[
        ("Click, tap or swipe", "slide a tile"),
        ("Arrow keys", "slide a tile that way, or move the cursor if Settings say so"),
        ("Shift and an arrow key", "move the cursor, and no tile"),
        ("A digit", "say where that tile is"),
        ("W A S D or I J K L", "slide a tile up, left, down or right"),
        ("Enter or Space", "slide the tile under the cursor"),
        ("N", "start a new game"),
    ],
    typed: &[("7", "slide that tile; several may follow"), ("left", "slide a tile that way")],
    finds: &["Gap", "Stray tiles"],
    advice: Advice::Plan,
    teaching: Some(Teaching { coach: coach::advice, lesson: lessons::page }),
    review: Some(|review| html! { <SlidingReview ..review /> }),
    is_for_speed: true,
    example: "2 8 7\n5 3 4\n6 1 0",
    typed_setup: Some(TypedSetup {
        option: "goal",
        entry: "Another board",
        label: "The board to reach",
    }),
    shares: &[("ninefold", "Text")],
    toggles: &[settings::CURSOR],
    lists: settings::lists,
    in_lab: true,
    picture: Some(|scene, file, close| {
        html! { <PictureDialog tool={ToolProps::over(scene, close)} {file} /> }
    }),
    ..Profile::of(&GAME)
};

/// The sliding puzzle's look and controls.
pub static VIEW: View<Sliding> = View {
    thumbnail: |_, now| thumbnail::thumbnail(now),
    choices: choices::for_deal,
    describe: choices::describe,
    setup: Some(choices::goals),
    narrate: words::narrate,
    cue: spoken::cue,
    survey: spoken::survey,
    typed: spoken::typed,
    hint: words::hint,
    fault: Sliding::why_unsolvable,
    is_unsolvable: |puzzle| puzzle.why_unsolvable().is_some(),
    title: words::title,
    finale: words::finale,
    score: Some(Score {
        feat: Feat { key: "Moves", label: "Moves", noun: "moves", more_is_better: false },
        measure: |_, moves| moves as i32,
    }),
    rows_finished: rows::finished,
    ..View::of(PROFILE, |stage| html! { <SlidingStage ..stage /> })
};
