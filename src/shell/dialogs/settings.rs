use yew::prelude::*;

use crate::components::{Checkbox, Dialog, Note, Select, Selects, Theme, use_settings};
use crate::shell::backup::Backup;
use crate::shell::panel::PanelProps;
use crate::shell::sitting::{ANIMATION, TIMER};
use crate::view::{SOUNDS, TYPING};

/// The player's preferences, and a backup of all that is stored.
#[component]
pub fn SettingsDialog(props: &PanelProps) -> Html {
    let settings = use_settings();
    let profile = props.sitting.view.profile();
    let lists = (profile.lists)(&settings);
    let toggles = [TIMER, ANIMATION, SOUNDS, TYPING].iter().chain(profile.toggles).copied();
    html! {
        <Dialog title="Settings" onclose={props.close()}>
            <Select ..settings.get::<Theme>().choice().calling(&settings.setter()) />
            <Selects {lists} />
            for toggle in toggles {
                <Checkbox
                    label={toggle.label}
                    checked={settings.is_on(toggle)}
                    onchange={settings.switch(toggle)}
                />
            }
            if !props.sitting.terms().is_embedded {
                <h3>{ "Games, puzzles and bests" }</h3>
                <Note
                    text="They stay in this browser. Export them here, and import them elsewhere."
                />
                <Backup />
            }
        </Dialog>
    }
}
