use ninefold_core::Refusal;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::PanelProps;
use crate::components::header::TIMER;
use crate::components::{Dialog, alert, button, checkbox, file_button, note, select};
use crate::games::Field;
use crate::platform::files;
use crate::session::backup;

/// The player's preferences, and a backup of all that is stored.
#[component]
pub fn Settings(props: &PanelProps) -> Html {
    let (settings, set) = (&props.stage.settings, &props.stage.set);
    let themes = [("", "As the system"), ("light", "Light"), ("dark", "Dark")];
    let toggles = [&TIMER].into_iter().chain(props.session.view.toggles);
    let toggles =
        toggles.map(|toggle| checkbox(toggle.name, toggle.label, toggle.is_on(settings), set));

    let problem = use_state_eq(String::new);
    let report = problem.setter();
    let import = Callback::from(move |file: File| {
        let report = report.clone();
        spawn_local(async move {
            if let Err(refusal) = import(&file).await {
                report.set(refusal.to_string());
            }
        });
    });
    let export =
        |_| files::download("ninefold-backup.txt", "text/plain", backup::export().as_bytes());
    html! {
        <Dialog title="Settings" onclose={props.close()}>
            { select(&Field::choice("theme", "Theme", &themes), settings, set) }
            { for toggles }
            if !props.session.link.is_embedded() {
                <h3>{ "Saves and bests" }</h3>
                { note("They stay in this browser. Export them here, and import them elsewhere.") }
                { alert(&problem) }
                <footer>
                    { button("download", "Export", "", Some(export.into())) }
                    { file_button("Import", ".txt", &import) }
                </footer>
            }
        </Dialog>
    }
}

async fn import(file: &File) -> Result<(), Refusal> {
    backup::import(&String::from_utf8_lossy(&files::read_bytes(file, 20).await?))?;
    let _ = gloo::utils::window().location().reload();
    Ok(())
}
