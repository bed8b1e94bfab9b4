use ninefold_core::Refusal;
use ninefold_language::{series, t};
use web_sys::File;
use yew::prelude::*;

use super::{Alert, Button, FileButton, Icon};
use crate::browser::events::spawning;
use crate::browser::files;
use crate::browser::storage::{self, STORES};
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
            <Button label={t!("my-games-export")} icon={Icon::Download} onclick={|()| export()} />
            <FileButton label={t!("my-games-import")} accept=".txt" {onfile} />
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
        (added.games, t!("my-games-added-games", count = added.games)),
        (added.drafts, t!("my-games-added-drafts", count = added.drafts)),
        (added.code, t!("my-games-added-code", count = added.code)),
        (added.pictures, t!("my-games-added-pictures", count = added.pictures)),
        (added.results, t!("my-games-added-results", count = added.results)),
        (added.days, t!("my-games-added-days", count = added.days)),
        (added.levels, t!("my-games-added-levels", count = added.levels)),
        (added.bests, t!("my-games-added-bests", count = added.bests)),
        (added.lessons, t!("my-games-added-lessons", count = added.lessons)),
        (added.coursework, t!("my-games-added-coursework", count = added.coursework)),
        (added.assignments, t!("my-games-added-assignments", count = added.assignments)),
        (added.helped, t!("my-games-added-helped", count = added.helped)),
        (added.settings, t!("my-games-added-settings", count = added.settings)),
        (added.aside, t!("my-games-added-aside", count = added.aside)),
        (added.other, t!("my-games-added-other", count = added.other)),
    ];
    let found = Vec::from_iter(kinds.iter().filter(|(count, _)| *count > 0).map(|(_, text)| text));
    if found.is_empty() {
        t!("my-games-nothing-added").into()
    } else {
        t!("my-games-added", list = series(found))
    }
}
