//! The keys, the buttons and the typed line with which any game is played by words.

mod keys;
mod speaker;

use wasm_bindgen::JsCast;
use yew::prelude::*;

pub use keys::keys;
pub use speaker::Speaker;

use crate::components::{Button, Icon, Kind, use_settings};
use crate::platform::events::{self, closest, is_for_form, use_in_turn, use_window_events};
use crate::platform::{dom, sound};
use crate::session::{Cue, Session};
use crate::store::settings::Toggle;

/// Whether moves make a sound.
pub const SOUNDS: Toggle = Toggle { name: "sounds", label: "Play sounds", default: false };

/// Whether the typed line shows even without the focus.
pub const TYPING: Toggle = Toggle {
    name: "typing",
    label: "Show the line for typed moves (for voice control)",
    default: false,
};

/// The content of a status line. It is made anew each time that `session` speaks, since a screen
/// reader says nothing of a text that is set to what it was. Orca also drops a new text that equals
/// the last, so every other one is styled to end in a space.
pub fn utterance(session: &Session, text: String) -> Html {
    let class = (session.utterance % 2 == 1).then_some("spaced");
    html! {
        <>
            <span key={session.utterance} {class}>
                if let Some(made) = &session.before_advice { <span class="unseen">{ format!("{made}\u{a0}") }</span> }
                { text }
            </span>
        </>
    }
}

/// The button that says the whole board.
pub fn read_button(speaker: &Speaker) -> Html {
    let speaker = speaker.clone();
    let onclick = move |()| speaker.hear("board");
    html! { <Button label="Read the board" icon={Icon::Speak} icon_only=true kind={Kind::Small} {onclick} /> }
}

/// The properties of [`Speaking`].
#[derive(PartialEq, Properties)]
pub struct SpeakingProps {
    /// What answers.
    pub speaker: Speaker,
}

/// The typed line and a button for each question. They show once they have the focus.
#[component]
pub fn Speaking(SpeakingProps { speaker }: &SpeakingProps) -> Html {
    let settings = use_settings();
    use_sounds(&speaker.session, settings.is_on(SOUNDS));
    let listener = speaker.clone();
    let hear = use_in_turn(Callback::from(move |line: String| listener.hear(&line)));
    let finds = speaker.view.profile().finds;
    use_keys(finds, &hear);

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
        html! { <Button {label} kind={Kind::Small} onclick={hear.reform(move |()| line.clone())} /> }
    };
    let example = speaker.view.profile().typed.first().map(|(line, _)| format!("{line}, or help"));
    // The finale needs the line's room. Were the line removed, Orca wouldn't say the finale.
    let is_shown = settings.is_on(TYPING) && !speaker.session.finale;
    html! {
        <div class={classes!("speaking", is_shown.then_some("shown"))}>
            <input type="text" aria-label="Move or question" placeholder={example} autocomplete="off" autocapitalize="none" {onkeydown} />
            <div>
                { asking("What is left?".into(), "todo".into()) }
                for name in finds { { asking(format!("{name}?"), format!("where {name}")) } }
                { asking("Say it again".into(), "again".into()) }
            </div>
        </div>
    }
}

/// Hears `?` anywhere, and the other [`keys`] while the board has the focus.
#[hook]
fn use_keys(finds: &'static [&'static str], hear: &Callback<String>) {
    let hear = hear.clone();
    let onkey = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        if is_for_form(&event) || key.ctrl_key() || key.meta_key() || key.alt_key() || key.repeat()
        {
            return;
        }
        let has_cells = closest(&event, "[data-row]").is_some();
        match (key.key().as_str(), closest(&event, ".stage").is_some()) {
            ("?", _) => hear.emit("help".into()),
            ("/", true) => dom::focus(".speaking input"),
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

#[hook]
fn use_sounds(session: &Session, is_on: bool) {
    let (cue, is_first) = (session.cue, use_mut_ref(|| true));
    use_effect_with(session.utterance, move |_| {
        let hertz: &[u16] = match cue {
            _ if is_first.replace(false) || !is_on => return,
            Cue::Move => &[392],
            Cue::Gain => &[523, 784],
            Cue::Refusal => &[175, 147],
            Cue::Win => &[523, 659, 784, 1047],
            Cue::Answer | Cue::Other => return,
        };
        sound::play(hertz);
    });
}
