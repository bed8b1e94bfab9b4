use ninefold_language::t;
use yew::prelude::*;

use super::language::LanguageList;
use crate::controls::{Backup, Checkbox, Dialog, Note, Select, Selects, Theme, use_settings};
use crate::view::{ANIMATION, GameContext, SOUNDS, TIMER, TYPING};

/// The player's preferences, and a backup of all that is stored.
#[component]
pub fn SettingsDialog(context: &GameContext) -> Html {
    let settings = use_settings();
    let profile = context.view.profile();
    let lists = (profile.lists)(&settings);
    let toggles = [TIMER, ANIMATION, SOUNDS, TYPING].iter().chain(profile.toggles).copied();
    html! {
        <Dialog title={t!("label-settings")} onclose={context.close()}>
            <LanguageList ..context.clone() />
            <Select ..settings.list::<Theme>() />
            <Selects {lists} />
            for toggle in toggles {
                <Checkbox
                    label={toggle.label.text()}
                    checked={settings.is_on(toggle)}
                    onchange={settings.switch(toggle)}
                />
            }
            if !context.link_settings().is_embedded {
                <h3>{ t!("settings-backup") }</h3>
                <Note text={t!("settings-backup-note")} />
                <Backup />
            }
        </Dialog>
    }
}
