use ninefold_core::Refusal;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::extras::Extras;
use super::hand_over::HandOver;
use super::panel::Panel;
use crate::components::{Alert, Button, FileButton, Icon};
use crate::platform::files;
use crate::platform::storage::{self, STORES};
use crate::store::backup::{self, Added};
use crate::words::count;

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    /// A backup to import at once.
    #[prop_or_default]
    pub first: Option<File>,
    /// The save of the game that is being played, if one is.
    #[prop_or_default]
    pub save: String,
}

/// Export and Import, and what the last import did. Only the complete binary can import.
#[component]
pub fn Backup(BackupProps { first, save }: &BackupProps) -> Html {
    let extras = use_context::<Option<Extras>>().flatten();
    let outcome = use_state_eq(|| Ok(String::new()));
    let waiting = use_state_eq(|| None::<Panel>);
    let (report, wait) = (outcome.setter(), waiting.setter());
    let onfile = Callback::from(move |file: File| {
        let Some(Extras { import, .. }) = extras else {
            return wait.set(Some(Panel::Settings(Some(file))));
        };
        let report = report.clone();
        spawn_local(async move {
            report.set(files::read_text(&file, 20).await.and_then(|text| import(&text)));
        });
    });
    let take = onfile.clone();
    use_effect_with(first.clone(), move |first| {
        if let Some(file) = first {
            take.emit(file.clone());
        }
    });
    html! {
        <div class="backup">
            <Button label="Export" icon={Icon::Download} onclick={|()| export()} />
            <FileButton label="Import" accept=".txt" {onfile} />
            <p role="status">{ outcome.as_deref().unwrap_or_default() }</p>
            <Alert problem={(*outcome).clone().err()} />
            if waiting.is_some() { <HandOver save={save.clone()} panel={(*waiting).clone()} /> }
        </div>
    }
}

fn export() {
    files::download("ninefold-backup.txt", "text/plain", backup::export(STORES.device).as_bytes());
}

pub fn import(text: &str) -> Result<String, Refusal> {
    let added = backup::import(STORES.device, text)?;
    storage::ask_to_last();
    storage::announce_import();
    Ok(sentence(added))
}

fn sentence(added: Added) -> String {
    let kinds = [
        (added.games, "game", "games"),
        (added.drafts, "puzzle of your own", "puzzles of your own"),
        (added.pictures, "picture", "pictures"),
        (added.results, "result", "results"),
        (added.days, "daily puzzle", "daily puzzles"),
        (added.bests, "personal best", "personal bests"),
        (added.settings, "setting", "settings"),
        (added.aside, "save that is set aside", "saves that are set aside"),
    ];
    let found = kinds.into_iter().filter(|(number, ..)| *number > 0);
    let list: Vec<String> = found.map(|(number, one, more)| count(number, one, more)).collect();
    if list.is_empty() {
        "Nothing was added: this browser already has all that the backup holds.".into()
    } else {
        format!("Added: {}.", list.join(", "))
    }
}
