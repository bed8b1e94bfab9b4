//! Nine Pieces.

mod art;
mod choices;
mod draft;
mod editor;
mod findings;
mod hand;
mod sheet;
mod sides;
mod spoken;
mod stage;
mod thumbnail;
mod words;

use ninefold_core::pieces::{GAME, Pieces};
use yew::prelude::*;

pub use art::draw_piece;
pub use words::describe_piece;

use crate::components::Icon;
use crate::session::Advice;
use crate::view::{Editor, Profile, Tally, Tool, ToolProps, View};
use editor::EditorDialog;
use stage::PiecesStage;

const PROFILE: Profile = Profile {
    aim: "Each side of a piece shows the top or the bottom half of a picture.",
    rules: "Swap and turn the pieces until every seam joins the two halves of one picture. The rim \
            doesn't matter, and nor does which way up the whole board is.",
    controls: &[
        ("Drag, or tap two pieces", "swap them"),
        ("Right click", "turn a piece right, or left with Shift"),
        ("Arrow keys", "move the cursor"),
        ("Enter or Space", "pick a piece up, or swap it with the one that is picked up"),
        ("R and L", "turn right and left"),
        ("P", "pin a piece, or free it"),
        ("Escape", "put the piece down"),
    ],
    typed: &[
        ("swap 1 1 2 3", "swap two pieces, each given by row and column"),
        ("right 2 3", "turn that piece right; likewise left and pin"),
    ],
    finds: &["Wrong seams"],
    advice: Advice::Step,
    example: "S2G2B1G2 S1O2B2O1 S2B1G1S1\n\
              G1O2O2B2 S1O1G2G1 S2B1B2O2\n\
              G1B1S2O1 S2B1O1O1 G1S1G2B2",
    shares: &[("ninefold", "Text")],
    editor: Some(Editor {
        label: "Check your own set",
        dialog: |scene, close| html! { <EditorDialog ..ToolProps::over(scene, close) /> },
        preview: thumbnail::preview,
    }),
    tools: &[Tool {
        label: "Print to cut out",
        icon: Icon::Print,
        dialog: |scene, close| {
            let ToolProps::<Pieces> { stage, close } = ToolProps::over(scene, close);
            sheet::sheet(stage.position().board(), close)
        },
    }],
    in_lab: true,
    ..Profile::of(&GAME)
};

/// The look and controls of Nine Pieces.
pub static VIEW: View<Pieces> = View {
    thumbnail: |_, now| thumbnail::thumbnail(now.board()),
    choices: choices::for_deal,
    describe: choices::describe,
    narrate: |_, after, moves| words::narrate(after, moves),
    cue: spoken::cue,
    survey: spoken::survey,
    typed: spoken::typed,
    tallies: |position| {
        let (matched, seams) = words::matched(position.board());
        vec![Tally { label: "Seams", value: format!("{matched}/{seams}") }]
    },
    ..View::of(PROFILE, |stage| html! { <PiecesStage ..stage /> })
};
