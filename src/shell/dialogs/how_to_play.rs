use yew::prelude::*;

use super::pairs::pairs;
use crate::components::Dialog;
use crate::shell::panel::PanelProps;

/// The game's rules and controls.
pub fn how_to_play(props: &PanelProps) -> Html {
    let profile = props.sitting.view.profile();
    let controls = profile.controls.iter().chain(&[("Ctrl+Z, Ctrl+Y", "undo, redo")]);
    html! {
        <Dialog title="How to play" onclose={props.close()}>
            <p>{ format!("{} {}", profile.aim, profile.rules) }</p>
            { pairs(controls.map(|&(keys, effect)| (keys.into(), effect.into())).collect()) }
        </Dialog>
    }
}
