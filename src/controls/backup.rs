use ninefold_core::Refusal;
use web_sys::File;
use yew::prelude::*;

use super::{Alert, Button, FileButton, Icon};
use crate::browser::events::spawning;
use crate::browser::files;
use crate::browser::storage::{self, STORES};
use crate::format::count;
use crate::store::backup::{self, ImportSummary};

/// Export and Import, and what the last import did.
#[component]
pub fn Backup() -> Html {
    let outcome = use_state_eq(|| Ok(String::new()));
    let report = outcome.setter();
    let onfile = spawning(async move |file: File| {
        report.set(files::read_own_text(&file, 20).await.and_then(|text| import(&text)));
    });
    html! {
        <div class="backup">
            <Button label="Export" icon={Icon::Download} onclick={|()| export()} />
            <FileButton label="Import" accept=".txt" {onfile} />
            <p role="status">{ outcome.as_deref().unwrap_or_default() }</p>
            <Alert problem={(*outcome).clone().err()} />
        </div>
    }
}

fn export() {
    files::download("ninefold-backup.txt", "text/plain", backup::export(STORES.device).as_bytes());
}

fn import(text: &str) -> Result<String, Refusal> {
    let added = backup::import(STORES.device, text)?;
    storage::ask_to_last();
    storage::announce_import();
    Ok(sentence(added))
}

fn sentence(added: ImportSummary) -> String {
    let kinds = [
        (added.games, "game", "games"),
        (added.drafts, "puzzle of your own", "puzzles of your own"),
        (added.code, "version of your code", "versions of your code"),
        (added.pictures, "picture", "pictures"),
        (added.results, "result", "results"),
        (added.days, "daily puzzle", "daily puzzles"),
        (added.levels, "level", "levels"),
        (added.bests, "personal best", "personal bests"),
        (added.lessons, "finished lesson", "finished lessons"),
        (added.coursework, "puzzle of a course", "puzzles of a course"),
        (added.assignments, "assignment that you made", "assignments that you made"),
        (added.helped, "note of help with a board", "notes of help with a board"),
        (added.settings, "setting", "settings"),
        (added.aside, "save that is set aside", "saves that are set aside"),
        (added.other, "other item", "other items"),
    ];
    let found = kinds.into_iter().filter(|(number, ..)| *number > 0);
    let list: Vec<String> = found.map(|(number, one, more)| count(number, one, more)).collect();
    if list.is_empty() {
        "Nothing was added: this browser already has all of the backup's games and progress.".into()
    } else {
        format!("Added: {}.", list.join(", "))
    }
}
