use ninefold_language::{MessageId, id, sentences, t};
use yew::prelude::*;

use super::links::lessons_link;
use crate::controls::{Dialog, Note, pairs};
use crate::view::{GameContext, Profile, keys, rule_pictures, typed_lines};

/// The rules and the controls. On a touch screen it leaves out the keys, unless it is `for_keys`.
pub fn how_to_play(context: &GameContext, for_keys: bool) -> Html {
    let profile = context.view.profile();
    let trial = profile.has_trials.then_some((id!("dialogs-try"), id!("dialogs-how-try")));
    html! {
        <Dialog title={t!("dialogs-how-to-play")} class="how-to-play" onclose={context.close()}>
            if let Some(note) = context.link_settings().note.clone() {
                <p class="instructions" dir="auto">{ note }</p>
            }
            if !profile.rule_pictures.is_empty() { { rule_pictures(profile) } }
            { lessons_link(context) }
            <p>{ sentences([profile.aim.text(), profile.rules.text()]) }</p>
            { table(profile.controls, trial) }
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
            <h3>{ t!("dialogs-how-keys") }</h3>
            { table(profile.keys, Some((id!("dialogs-how-undo-keys"), id!("dialogs-how-undo")))) }
            <h3>{ t!("dialogs-how-by-ear") }</h3>
            <Note text={t!("dialogs-how-keys-note")} />
            { pairs(keys(profile)) }
        </>
    }
}

/// Somebody with a screen reader types moves on a touch screen too.
fn without_keyboard(profile: &Profile) -> Html {
    html! {
        <details>
            <summary>{ t!("dialogs-how-by-ear") }</summary>
            <Note text={t!("dialogs-how-typing-note")} />
            { pairs(typed_lines(profile)) }
        </details>
    }
}

/// A game's `own` inputs, each with what it does, and then one that is `shared` with other games.
fn table(own: &[(MessageId, MessageId)], shared: Option<(MessageId, MessageId)>) -> Html {
    pairs(own.iter().chain(&shared).map(|(input, effect)| (input.to_string(), effect.to_string())))
}
