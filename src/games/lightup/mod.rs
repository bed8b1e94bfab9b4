//! Light Up.

mod brush;
mod choices;
mod editor;
mod faces;
mod input;
mod lessons;
mod messages;
mod presets;
mod print;
mod rules;
mod solution_count;
mod speech;
mod stage;
mod stroke;
mod thumbnail;

use ninefold_core::lightup::{self, GAME, LightUp, Lighting};
use ninefold_language::id;
use yew::prelude::*;

pub use faces::faces;

use crate::controls::Icon;
use crate::session::HintStyle;
use crate::view::{Counter, Editor, Profile, ResultText, Tool, ToolProps, View};
use editor::EditorDialog;
use print::Print;
use stage::{ERRORS, LightUpStage};

const PROFILE: Profile = Profile {
    tab: Some(id!("Light Up")),
    aim: id!("Place lights until every cell is lit."),
    rules: id!(
        "A light shines along its row and column as far as the next block, and mustn't shine \
            on another light. A number says how many of the four cells beside its block have a \
            light."
    ),
    rule_pictures: &rules::PICTURES,
    controls: &[
        (id!("Click or tap"), id!("place or remove a light; in Mark mode, a mark")),
        (id!("Right click or long press"), id!("mark a cell as having no light")),
        (id!("Drag"), id!("paint marks, or wipe them if you begin on one")),
    ],
    keys: &[
        (id!("Arrow keys"), id!("move the cursor")),
        (id!("Enter or Space"), id!("the same as a click")),
        (id!("L, X, Delete"), id!("light, mark or empty the cursor's cell")),
        (id!("S"), id!("say what the cursor's cell sees in each direction")),
    ],
    typed: &[
        (id!("light 3 4"), id!("put a light on row 3, column 4; likewise mark and clear")),
        (id!("where lights"), id!("list them; likewise marks, blocks, clues and clue 2")),
    ],
    finds: &[speech::DARK, speech::UNMET, speech::CONFLICTS],
    hint_style: HintStyle::Explain,
    lessons: Some(&lessons::LESSONS),
    presets: presets::all,
    example: "5:i1g1a1c0B",
    shares: &[
        ("kit", id!("KIT description")),
        ("tatham", id!("Tatham game ID")),
        ("puzzlink", id!("puzz.link")),
    ],
    toggles: &[ERRORS],
    editor: Some(Editor {
        label: id!("Editor"),
        dialog: |state, close| html! { <EditorDialog ..ToolProps::over(state, close) /> },
        preview: thumbnail::preview,
    }),
    tools: &[
        Tool {
            label: id!("Print"),
            icon: Icon::Print,
            dialog: |_, close| html! { <Print has_lights=false {close} /> },
        },
        Tool {
            label: id!("Print with my lights"),
            icon: Icon::Print,
            dialog: |_, close| html! { <Print has_lights=true {close} /> },
        },
    ],
    in_lab: true,
    manual: "games/lightup",
    ..Profile::of(&GAME)
};

pub(super) static VIEW: View<LightUp> = View {
    thumbnail: |_, now| thumbnail::thumbnail(now.board()),
    choices: choices::for_deal,
    describe: choices::describe,
    ready: lightup::ready,
    narrate: messages::narrate,
    cue: speech::cue,
    description: speech::description,
    typed: speech::typed,
    fault: messages::why_not_solved,
    result_text: |_| ResultText { title: "All lit!", body: Html::default() },
    counters: |position| {
        let dark = Lighting::of(position.board()).dark_cells();
        vec![Counter { label: "Dark", value: dark.to_string() }]
    },
    ..View::of(PROFILE, |stage| html! { <LightUpStage ..stage /> })
};
