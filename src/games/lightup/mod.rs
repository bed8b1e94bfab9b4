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
use ninefold_language::{id, number, t};
use yew::prelude::*;

pub use faces::faces;

use crate::controls::Icon;
use crate::session::HintStyle;
use crate::view::{Counter, Editor, Profile, ResultText, Tool, ToolProps, View};
use editor::EditorDialog;
use print::Print;
use stage::{ERRORS, LightUpStage};

const PROFILE: Profile = Profile {
    tab: Some(id!("game-lightup")),
    aim: id!("lightup-aim"),
    rules: id!("lightup-rules"),
    rule_pictures: &rules::PICTURES,
    controls: &[
        (id!("lightup-click"), id!("lightup-click-does")),
        (id!("lightup-right-click"), id!("lightup-right-click-does")),
        (id!("lightup-drag"), id!("lightup-drag-does")),
    ],
    keys: &[
        (id!("lightup-arrows"), id!("lightup-arrows-does")),
        (id!("lightup-enter"), id!("lightup-enter-does")),
        (id!("lightup-put-keys"), id!("lightup-put-keys-does")),
        (id!("lightup-look-key"), id!("lightup-look-key-does")),
    ],
    typed: &[
        (id!("lightup-type-put"), id!("lightup-type-put-does")),
        (id!("lightup-type-where"), id!("lightup-type-where-does")),
    ],
    finds: &[speech::DARK, speech::UNMET, speech::CONFLICTS],
    hint_style: HintStyle::Explain,
    lessons: Some(&lessons::LESSONS),
    presets: presets::all,
    example: "5:i1g1a1c0B",
    shares: &[
        ("kit", id!("lightup-share-kit")),
        ("tatham", id!("lightup-share-tatham")),
        ("puzzlink", id!("lightup-share-puzzlink")),
    ],
    toggles: &[ERRORS],
    editor: Some(Editor {
        label: id!("lightup-editor"),
        dialog: |state, close| html! { <EditorDialog ..ToolProps::over(state, close) /> },
        preview: thumbnail::preview,
    }),
    tools: &[
        Tool {
            label: id!("lightup-print"),
            icon: Icon::Print,
            dialog: |_, close| html! { <Print has_lights=false {close} /> },
        },
        Tool {
            label: id!("lightup-print-lights"),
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
    deal_fault: choices::too_small,
    ready: lightup::ready,
    narrate: messages::narrate,
    cue: speech::cue,
    description: speech::description,
    typed: speech::typed,
    fault: messages::why_not_solved,
    result_text: |_| ResultText { title: t!("lightup-won"), body: Html::default() },
    counters: |position| {
        let dark = Lighting::of(position.board()).dark_cells();
        vec![Counter { label: t!("lightup-dark-counter"), value: number(dark) }]
    },
    ..View::of(PROFILE, |stage| html! { <LightUpStage ..stage /> })
};
