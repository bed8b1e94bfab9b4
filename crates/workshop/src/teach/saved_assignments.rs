//! The instructor's assignments on this device, and loading one from elsewhere.

use ninefold_app::browser::events::spawning;
use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::browser::storage::STORES;
use ninefold_app::browser::{address, clock, files};
use ninefold_app::controls::{
    Alert, Button, ButtonStyle, Choice, FileButton, Icon, Select, TextField,
};
use ninefold_app::format;
use ninefold_app::store::assignments::{self, StoredAssignment};
use ninefold_core::text::excerpt;
use ninefold_core::{ProblemSet, Refusal};
use yew::prelude::*;

use super::assignment::title;
use super::import::{self, ImportedAssignment};
use super::link::TeachLink;
use super::templates;

/// Stores the assignment at `address`, and says whether that worked.
pub fn save(address: &str, is_given: bool) -> bool {
    let saved = StoredAssignment { address: address.into(), date: clock::today(), is_given };
    assignments::keep(STORES.device, &saved).is_ok()
}

/// The assignment that was opened or changed last.
pub fn latest() -> Option<String> {
    assignments::all(STORES.device).into_iter().next().map(|saved| saved.address)
}

/// What an assignment is called in a list.
pub fn name(set: &ProblemSet) -> String {
    let title = title(set);
    let Some(link) = set.single() else {
        return format!("{title}, {}", format::count(set.puzzles().len(), "puzzle", "puzzles"));
    };
    match link.get("board") {
        Some(board) => format!("{title}, board {}", excerpt(board)),
        None => format!("{title}, seed {}", excerpt(link.get("seed").unwrap_or_default())),
    }
}

#[derive(PartialEq, Properties)]
pub struct SavedAssignmentsProps {
    /// The link of the assignment in the form, if that makes one.
    pub current: Option<String>,
    /// What is wrong with the assignment that the page's own link names.
    pub fault: Option<Refusal>,
    /// Puts an assignment into the form, or a new one.
    pub onopen: Callback<Option<ImportedAssignment>>,
}

/// Keeps the form's assignment on the device and in the page's address, and opens others.
#[component]
pub fn SavedAssignments(
    SavedAssignmentsProps { current, fault, onopen }: &SavedAssignmentsProps,
) -> Html {
    let problem = use_state_eq(|| fault.clone());
    let pasted = use_state_eq(String::new);
    let list = use_state_eq(|| Some(Vec::new()));
    // The assignment that the next change of the form replaces.
    let before = use_mut_ref(|| None::<String>);

    let (edited, setter) = (before.clone(), list.setter());
    use_effect_with(current.clone(), move |current| {
        let Some(current) = current else { return };
        address::replace_fragment(&TeachLink::to(current));
        let is_saved = save(current, false);
        if let Some(old) =
            edited.replace(Some(current.clone())).filter(|old| is_saved && old != current)
        {
            assignments::outdate(STORES.device, &old);
        }
        setter.set(is_saved.then(|| assignments::all(STORES.device)));
    });

    let (onopen, report, clear) = (onopen.clone(), problem.setter(), pasted.setter());
    let open = Callback::from(move |imported: Result<Option<ImportedAssignment>, Refusal>| {
        report.set(imported.as_ref().err().cloned());
        if let Ok(imported) = imported {
            before.take();
            clear.set(String::new());
            onopen.emit(imported);
        }
    });
    let from_text = open.reform(|text: String| import::from_text(&text).map(Some));
    let (text, setter) = ((*pasted).clone(), pasted.setter());
    let load = open.clone();
    let onfile = spawning(async move |file| {
        let bytes = files::read_bytes(&file, import::MEGABYTES).await;
        load.emit(bytes.and_then(|bytes| import::from_file(&bytes)).map(Some));
    });
    let deleted = use_state_eq(|| None::<String>);
    let (to_delete, remember) = (current.clone().unwrap_or_default(), deleted.setter());
    let delete = open.reform(move |()| {
        remember.set(Some(to_delete.clone()));
        assignments::forget(STORES.device, &to_delete);
        latest().map(|next| import::from_text(&next)).transpose()
    });
    let undo = (*deleted).clone().map(|address| {
        from_text.reform(move |()| {
            deleted.set(None);
            save(&address, true);
            address.clone()
        })
    });
    html! {
        <>
            <div class="row shelf">
                if let Some(list) = &*list {
                    <div><Select ..choice(list, current.as_ref()).calling(&from_text) /></div>
                }
                <Button label="New" icon={Icon::Plus} onclick={open.reform(|()| Ok(None))} />
                <Button label="Delete" icon={Icon::Trash} disabled={current.is_none()} onclick={delete} />
                if let Some(onclick) = undo {
                    <Button label="Bring it back" icon={Icon::Undo} {onclick} />
                }
            </div>
            if list.is_none() {
                <p class="note warning">
                    { "The browser's storage is blocked or full, so keep this assignment's link." }
                </p>
            }
            <div class="row shelf">
                <TextField
                    label="Or paste one that you handed out"
                    value={text.clone()}
                    oninput={move |text| setter.set(text)}
                />
                <Button label="Load" onclick={from_text.reform(move |()| text.clone())} />
                <FileButton label="Load its file or zip" {onfile} />
            </div>
            <div class="row" role="group" aria-labelledby="ready-made">
                <p id="ready-made" class="note">{ "Or start from a ready-made set:" }</p>
                for template in &templates::ALL {
                    <Button
                        label={template.title}
                        kind={ButtonStyle::Small}
                        onclick={open.reform(|()| template.instantiate(&fresh_seed()).map(Some))}
                    />
                }
            </div>
            <Alert problem={(*problem).clone()} />
        </>
    }
}

fn choice(list: &[StoredAssignment], current: Option<&String>) -> Choice<String> {
    let mut choice = Choice::new("assignment", "Your assignments on this device");
    for StoredAssignment { address, date, .. } in list {
        if let Ok(set) = ProblemSet::parse(address) {
            let label = format!("{} ({})", name(&set), clock::written(*date));
            choice = choice.or(address.clone(), label, address.clone());
        }
    }
    choice.selecting(&current.cloned().unwrap_or_default())
}
