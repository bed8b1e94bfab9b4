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
use ninefold_language::{id, t};
use yew::prelude::*;

pub use art::draw_piece;
pub use messages::describe_piece;

use crate::controls::Icon;
use crate::session::HintStyle;
use crate::view::{Counter, Editor, Profile, Tool, ToolProps, View};
use editor::EditorDialog;
use stage::PiecesStage;

const PROFILE: Profile = Profile {
    tab: Some(id!("pieces-tab")),
    aim: id!("pieces-aim"),
    rules: id!("pieces-rules"),
    rule_pictures: &rules::PICTURES,
    controls: &[
        (id!("pieces-control-swap"), id!("pieces-control-swap-does")),
        (id!("pieces-control-turn"), id!("pieces-control-turn-does")),
        (id!("pieces-control-click"), id!("pieces-control-click-does")),
    ],
    keys: &[
        (id!("pieces-key-arrows"), id!("pieces-key-arrows-does")),
        (id!("pieces-key-enter"), id!("pieces-key-enter-does")),
        (id!("pieces-key-turn"), id!("pieces-key-turn-does")),
        (id!("pieces-key-pin"), id!("pieces-key-pin-does")),
        (id!("pieces-key-escape"), id!("pieces-key-escape-does")),
    ],
    typed: &[
        (id!("pieces-type-swap"), id!("pieces-type-swap-does")),
        (id!("pieces-type-turn"), id!("pieces-type-turn-does")),
        (id!("pieces-type-where"), id!("pieces-type-where-does")),
    ],
    finds: &[speech::WRONG_SEAMS],
    hint_style: HintStyle::Play,
    lessons: Some(&lessons::LESSONS),
    presets: presets::all,
    example: "S2G2B1G2 S1O2B2O1 S2B1G1S1\n\
              G1O2O2B2 S1O1G2G1 S2B1B2O2\n\
              G1B1S2O1 S2B1O1O1 G1S1G2B2",
    shares: &[("ninefold", id!("pieces-format-text"))],
    editor: Some(Editor {
        label: id!("pieces-editor"),
        dialog: |state, close| html! { <EditorDialog ..ToolProps::over(state, close) /> },
        preview: thumbnail::preview,
    }),
    tools: &[Tool {
        label: id!("pieces-print-title"),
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
        vec![Counter { label: t!("pieces-seams"), value: format!("{matched}/{seams}") }]
    },
    ..View::of(PROFILE, |stage| html! { <PiecesStage ..stage /> })
};
