//! Light Up.

mod draft;
mod editor;
mod hand;
mod look;
mod stage;
mod words;

use gloo::timers::callback::Timeout;
use ninefold_core::lightup::{self, Deal, LightUp, Lighting};
use ninefold_core::{Params, Position};
use yew::prelude::*;

use super::{Advice, Field, Finale, Toggle, Tool, ToolProps, View};
use editor::Editor;
use stage::LightUpStage;

pub use look::faces;

const ERRORS: Toggle = Toggle {
    name: "lightup-errors",
    label: "Show clashing lights and broken clues at once",
    default: true,
};

/// Light Up's look and controls.
pub static VIEW: View = View {
    how_to_play: "Place lights until every cell is lit. A light shines along its row and column \
                  as far as the next block, and mustn't shine on another light. A number says how \
                  many of the four cells beside its block have a light.",
    controls: &[
        ("Click or tap", "place or remove a light; in Mark mode, a mark"),
        ("Right click or long press", "mark a cell as having no light"),
        ("Drag", "paint marks, or wipe them if you begin on one"),
        ("Arrow keys", "move the cursor"),
        ("Enter or Space", "the same as a click"),
        ("L, X, Delete", "light, mark or empty the cursor's cell"),
        ("S", "say what the cursor's cell sees in each direction"),
    ],
    fields,
    ready: |seed| Some(Box::new(lightup::ready(seed)?)),
    narrate: |_, after, moves| words::narrate(after.of(), moves),
    fault: |position| words::why_not_solved(position.of()),
    finale: |_| Finale { title: "All lit!", body: Html::default() },
    tallies,
    advice: Advice::Reason,
    example: "5:i1g1a1c0B",
    shares: &[("kit", "KIT description"), ("tatham", "Tatham game ID"), ("puzzlink", "puzz.link")],
    toggles: &[ERRORS],
    tools: &[
        Tool {
            label: "Editor",
            icon: "edit",
            is_standalone: true,
            takes_pictures: false,
            dialog: |props| html! { <Editor ..props /> },
        },
        Tool {
            label: "Print",
            icon: "print",
            is_standalone: false,
            takes_pictures: false,
            dialog: |props| html! { <Print ..props /> },
        },
    ],
    ..View::of(&lightup::GAME, |stage| html! { <LightUpStage ..stage /> })
};

fn fields(options: &Params) -> Vec<Field> {
    let grades = [
        ("easy", "Easy: one clue or cell at a time"),
        ("medium", "Medium: see what a light would starve"),
        ("hard", "Hard: follow an assumption"),
    ];
    let mut fields = Field::size(options, Deal::SIDES, 7);
    fields.push(Field::choice("difficulty", "Difficulty", &grades));
    fields
}

fn tallies(position: &dyn Position) -> Vec<(&'static str, String)> {
    vec![("Dark", Lighting::of(position.of::<LightUp>().board()).dark_cells().to_string())]
}

/// The browser has the dialog, which opens once the menu is off the page.
#[component]
fn Print(props: &ToolProps) -> Html {
    let close = props.close.clone();
    use_effect_with((), move |()| {
        close.emit(());
        Timeout::new(0, || drop(gloo::utils::window().print())).forget();
    });
    Html::default()
}
