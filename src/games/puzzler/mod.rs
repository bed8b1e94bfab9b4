//! Puzzler, the marble game.

mod choices;
mod finale;
mod motion;
mod palette;
mod review;
mod rewind;
mod spoken;
mod stage;
mod thumbnail;
mod words;

use ninefold_core::puzzler::{GAME, Puzzler};
use yew::prelude::*;

use crate::session::Advice;
use crate::store::bests::Feat;
use crate::view::{Profile, Score, Tally, View};
use review::PuzzlerReview;
use stage::{ONE_CLICK, PuzzlerStage};

const PROFILE: Profile = Profile {
    aim: "Clear the board.",
    rules: "Press a marble to select all of its colour that are joined to it, and press again to \
            remove them; a lone marble stays. The rest fall and close up. A group of n scores \
            (n − 2)² and clearing adds 1,000, but if you get stuck, each colour left costs what it \
            would have scored as a group.",
    controls: &[
        ("Click or tap", "select a group, then remove it"),
        ("Arrow keys", "move the cursor"),
        ("Enter or Space", "select the group under the cursor, then remove it"),
        ("Escape", "select nothing"),
    ],
    typed: &[("remove 3 4", "remove the group at row 3, column 4")],
    finds: &["Groups"],
    advice: Advice::Plan,
    review: Some(|review| html! { <PuzzlerReview ..review /> }),
    example: "ABBC\nCAAC\nCDDB",
    shares: &[("ninefold", "Text"), ("tatham", "Tatham's game ID")],
    toggles: &[ONE_CLICK],
    ..Profile::of(&GAME)
};

/// Puzzler's look and controls.
pub static VIEW: View<Puzzler> = View {
    thumbnail: thumbnail::thumbnail,
    choices: choices::for_deal,
    describe: choices::describe,
    setup: Some(choices::for_opening),
    narrate: words::narrate,
    survey: spoken::survey,
    typed: spoken::typed,
    hint: words::hint,
    ways_out: finale::ways_back,
    finale: finale::finale,
    score: Some(Score {
        feat: Feat { key: "Score", label: "Score", noun: "score", more_is_better: true },
        measure: |end, _| end.score(),
    }),
    tallies: |puzzler| vec![Tally { label: "Score", value: puzzler.score().to_string() }],
    ..View::of(PROFILE, |stage| html! { <PuzzlerStage ..stage /> })
};
