//! Nine Pieces.

mod art;
mod choices;
mod editor;
mod input;
mod lessons;
mod messages;
mod partial_set;
mod presets;
mod print;
mod rules;
mod side_picker;
mod solutions;
mod speech;
mod stage;
mod thumbnail;

use ninefold_core::pieces::{GAME, Pieces};
use ninefold_language::id;
use yew::prelude::*;

pub use art::draw_piece;
pub use messages::describe_piece;

use crate::controls::Icon;
use crate::session::HintStyle;
use crate::view::{Counter, Editor, Profile, Tool, ToolProps, View};
use editor::EditorDialog;
use stage::PiecesStage;

const PROFILE: Profile = Profile {
    tab: Some(id!("Nine Pieces")),
    aim: id!("Each side of a piece shows the top or the bottom half of a picture."),
    rules: id!(
        "Swap and turn the pieces until every seam joins the two halves of one picture. The rim \
            doesn't matter, and nor does which way up the whole board is."
    ),
    rule_pictures: &rules::PICTURES,
    controls: &[
        (id!("Drag, or tap two pieces"), id!("swap them")),
        (id!("Tap a piece, then Turn left or Turn right"), id!("turn it")),
        (id!("Right click"), id!("turn a piece right, or left with Shift")),
    ],
    keys: &[
        (id!("Arrow keys"), id!("move the cursor")),
        (id!("Enter or Space"), id!("pick a piece up, or swap it with the one that is picked up")),
        (id!("R and L"), id!("turn right and left")),
        (id!("P"), id!("pin a piece, or free it")),
        (id!("Escape"), id!("put the piece down")),
    ],
    typed: &[
        (id!("swap 1 1 2 3"), id!("swap two pieces, each given by row and column")),
        (id!("right 2 3"), id!("turn that piece right; likewise left, pin and unpin")),
        (id!("where owl top"), id!("list the sides that show it; likewise owl and pins")),
    ],
    finds: &[speech::WRONG_SEAMS],
    hint_style: HintStyle::Play,
    lessons: Some(&lessons::LESSONS),
    presets: presets::all,
    example: "S2G2B1G2 S1O2B2O1 S2B1G1S1\n\
              G1O2O2B2 S1O1G2G1 S2B1B2O2\n\
              G1B1S2O1 S2B1O1O1 G1S1G2B2",
    shares: &[("ninefold", id!("Text"))],
    editor: Some(Editor {
        label: id!("Check your own set"),
        dialog: |state, close| html! { <EditorDialog ..ToolProps::over(state, close) /> },
        preview: thumbnail::preview,
    }),
    tools: &[Tool {
        label: id!("Print to cut out"),
        icon: Icon::Print,
        dialog: |state, close| {
            let ToolProps::<Pieces> { stage, close } = ToolProps::over(state, close);
            print::sheet(stage.position().board(), close)
        },
    }],
    in_lab: true,
    manual: "games/pieces",
    ..Profile::of(&GAME)
};

pub(super) static VIEW: View<Pieces> = View {
    thumbnail: |_, now| thumbnail::thumbnail(now.board()),
    choices: choices::for_deal,
    describe: choices::describe,
    narrate: |_, after, moves| messages::narrate(after, moves),
    cue: speech::cue,
    description: speech::description,
    typed: speech::typed,
    counters: |position| {
        let (matched, seams) = messages::matched(position.board());
        vec![Counter { label: "Seams", value: format!("{matched}/{seams}") }]
    },
    ..View::of(PROFILE, |stage| html! { <PiecesStage ..stage /> })
};
