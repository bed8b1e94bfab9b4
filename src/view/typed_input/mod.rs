//! The keys, the buttons and the typed line with which any game is played by words.

mod interpret;
mod keys;

use ninefold_language::{id, t};
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub use interpret::use_typed_lines;
#[cfg(test)]
pub use interpret::{Effect, interpret};
pub use keys::{keys, typed_lines};

use crate::browser::dom;
use crate::browser::events::{self, closest, is_for_form, use_in_turn, use_window_events};
use crate::controls::{Button, ButtonStyle, Icon, use_settings};
use crate::speech::{Find, first_way};
use crate::view::{AnyView, TYPING};

/// The button that says the whole board. It shows only while it has the focus.
pub fn read_button(hear: &Callback<String>) -> Html {
    let onclick = hear.reform(|()| "board".into());
    html! { <Button label={t!("speech-read-board")} icon={Icon::Speak} kind={ButtonStyle::Small} class="sr-focusable read" {onclick} /> }
}

#[derive(PartialEq, Properties)]
pub struct TypedInputProps {
    pub view: &'static dyn AnyView,
    /// Does what a line asks for.
    pub hear: Callback<String>,
    pub has_ended: bool,
}

/// The typed line and a button for each question. They show once they have the focus.
#[component]
pub fn TypedInput(TypedInputProps { view, hear, has_ended }: &TypedInputProps) -> Html {
    let settings = use_settings();
    let hear = use_in_turn(hear.clone());
    let finds = view.profile().finds;
    use_keys(finds, &hear);
    use_steady_buttons();

    let send = hear.clone();
    let onkeydown = move |key: KeyboardEvent| match key.key().as_str() {
        "Enter" if !key.is_composing() => {
            // Or the key would press the button that takes the focus after a win.
            key.prevent_default();
            send.emit(events::take_value(&key));
        }
        "Escape" => dom::focus_board(),
        _ => {}
    };
    let asking = |label: String, line: String| {
        html! { <Button {label} kind={ButtonStyle::Small} onclick={hear.reform(move |()| line.clone())} /> }
    };
    let help = first_way(id!("typed-help"));
    let example = view.profile().typed.first().map(|(line, _)| t!("typed-placeholder", line, help));
    // The result card needs the line's room. Were the line removed, Orca wouldn't read the card.
    let is_shown = settings.is_on(TYPING) && !has_ended;
    html! {
        <div class={classes!("typed-input", is_shown.then_some("shown"))}>
            <input type="text" aria-label={t!("speech-field")} placeholder={example} autocomplete="off" autocapitalize="none" {onkeydown} />
            <div>
                { asking(t!("speech-ask-to-do").into(), "todo".into()) }
                for Find { name, .. } in finds {
                    { asking(t!("speech-ask-where", name), format!("where {}", name.english())) }
                }
                { asking(t!("speech-ask-again").into(), "again".into()) }
            </div>
        </div>
    }
}

/// Keeps the focus in the typed line while a button near it is pressed. Otherwise the line would
/// close at the press, and the button would be gone from under the pointer before the release.
#[hook]
fn use_steady_buttons() {
    let onpress = |event: Event| {
        if closest(&event, ".messages:has(.typed-input:focus-within) .button").is_some() {
            event.prevent_default();
        }
    };
    use_window_events(&["mousedown"], onpress.into());
}

/// Hears `?` anywhere, and the other [`keys`] while the board has the focus.
#[hook]
fn use_keys(finds: &'static [Find], hear: &Callback<String>) {
    let hear = hear.clone();
    let onkey = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        if is_for_form(&event) || key.ctrl_key() || key.meta_key() || key.alt_key() || key.repeat()
        {
            return;
        }
        let has_cells = closest(&event, "[data-row]").is_some();
        match (events::key_name(key).as_str(), closest(&event, ".stage").is_some()) {
            ("?", _) => hear.emit("help".into()),
            ("/", true) => dom::focus(".typed-input input"),
            (name, true)
                if let Some(line) = keys::line(name, key.shift_key(), has_cells, finds) =>
            {
                hear.emit(line)
            }
            _ => return,
        }
        event.prevent_default();
    };
    use_window_events(&["keydown"], onkey.into());
}
