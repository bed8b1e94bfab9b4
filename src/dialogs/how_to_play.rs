use yew::prelude::*;

use super::links::lessons_link;
use crate::controls::{Dialog, Note, pairs};
use crate::view::{GameContext, Profile, keys, rule_pictures, typed_lines};

/// The rules and the controls. On a touch screen it leaves out the keys, unless it is `for_keys`.
pub fn how_to_play(context: &GameContext, for_keys: bool) -> Html {
    let profile = context.view.profile();
    let trial = ("Try", "mark this position; Keep the moves after it, or Discard them to go back");
    let controls = profile
        .controls
        .iter()
        .map(|(a, b)| (a.text(), b.text()))
        .chain(profile.has_trials.then_some(trial));
    html! {
        <Dialog title="How to play" class="how-to-play" onclose={context.close()}>
            if let Some(note) = context.link_settings().note.clone() {
                <p class="instructions">{ note }</p>
            }
            if !profile.rule_pictures.is_empty() { { rule_pictures(profile) } }
            { lessons_link(context) }
            <p>{ format!("{} {}", profile.aim, profile.rules) }</p>
            { table(controls) }
            if for_keys || !is_touch_screen() { { with_keyboard(profile) } } else { { without_keyboard(profile) } }
        </Dialog>
    }
}

fn is_touch_screen() -> bool {
    let query = gloo::utils::window().match_media("(pointer: coarse)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

fn with_keyboard(profile: &Profile) -> Html {
    html! {
        <>
            <h3>{ "Keys" }</h3>
            { table(profile.keys.iter().map(|(a, b)| (a.text(), b.text())).chain([("Ctrl+Z, Ctrl+Y", "undo, redo")])) }
            <h3>{ "By ear, or by typing" }</h3>
            <Note text="These keys work while the board has the focus. ? opens this list." />
            { pairs(keys(profile)) }
        </>
    }
}

/// Somebody with a screen reader types moves on a touch screen too.
fn without_keyboard(profile: &Profile) -> Html {
    html! {
        <details>
            <summary>{ "By ear, or by typing" }</summary>
            <Note text="A screen reader finds “Move or question” after the board. Settings can show that line to everybody." />
            { pairs(typed_lines(profile)) }
        </details>
    }
}

fn table(rows: impl Iterator<Item = (&'static str, &'static str)>) -> Html {
    pairs(rows.map(|(input, effect)| (input.into(), effect.into())))
}
