use yew::prelude::*;

use crate::controls::{Dialog, Note, pairs};
use crate::view::{GameContext, keys};

pub fn how_to_play(context: &GameContext) -> Html {
    let profile = context.view.profile();
    let trial = ("Try", "mark this position; Keep the moves after it, or Discard them to go back");
    let shared = [profile.has_trials.then_some(trial), Some(("Ctrl+Z, Ctrl+Y", "undo, redo"))];
    let controls = profile.controls.iter().chain(shared.iter().flatten());
    html! {
        <Dialog title="How to play" onclose={context.close()}>
            if let Some(note) = context.link_settings().note.clone() {
                <p class="instructions">{ note }</p>
            }
            <p>{ format!("{} {}", profile.aim, profile.rules) }</p>
            { pairs(controls.map(|&(key, effect)| (key.into(), effect.into()))) }
            <h3>{ "By ear, or by typing" }</h3>
            <Note text="These keys work while the board has the focus. ? opens this list." />
            { pairs(keys(profile)) }
        </Dialog>
    }
}
