use ninefold_core::Refusal;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::components::{
    Alert, Button, Checkbox, Dialog, FileButton, Icon, Note, Select, Theme, use_settings,
};
use crate::platform::files;
use crate::platform::storage::STORES;
use crate::shell::panel::PanelProps;
use crate::shell::sitting::TIMER;
use crate::store::backup;

/// The player's preferences, and a backup of all that is stored.
#[component]
pub fn SettingsDialog(props: &PanelProps) -> Html {
    let settings = use_settings();
    let toggles = [TIMER].iter().chain(props.sitting.view.profile().toggles).copied();

    let problem = use_state_eq(|| None);
    let report = problem.setter();
    let onfile = move |file: File| {
        let report = report.clone();
        spawn_local(async move { report.set(import(&file).await.err()) });
    };
    html! {
        <Dialog title="Settings" onclose={props.close()}>
            <Select ..settings.get::<Theme>().choice().calling(&settings.setter()) />
            for toggle in toggles {
                <Checkbox
                    label={toggle.label}
                    checked={settings.is_on(toggle)}
                    onchange={settings.switch(toggle)}
                />
            }
            if !props.sitting.terms().is_embedded {
                <h3>{ "Saves and bests" }</h3>
                <Note
                    text="They stay in this browser. Export them here, and import them elsewhere."
                />
                <Alert problem={(*problem).clone()} />
                <footer>
                    <Button label="Export" icon={Icon::Download} onclick={|()| export()} />
                    <FileButton label="Import" accept=".txt" {onfile} />
                </footer>
            }
        </Dialog>
    }
}

fn export() {
    files::download("ninefold-backup.txt", "text/plain", backup::export(STORES.device).as_bytes());
}

async fn import(file: &File) -> Result<(), Refusal> {
    let text = files::read_text(file, 20).await?;
    backup::import(STORES, &text)?;
    let _ = gloo::utils::window().location().reload();
    Ok(())
}
