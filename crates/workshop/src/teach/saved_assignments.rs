//! The instructor's assignments on this device, and loading one from elsewhere.

use ninefold_app::browser::events::spawning;
use ninefold_app::browser::storage::STORES;
use ninefold_app::browser::{dom, files};
use ninefold_app::controls::{Alert, Button, Choice, FileButton, Icon, Select, TextField};
use ninefold_app::format;
use ninefold_app::store::assignments::{self, StoredAssignment};
use ninefold_app::view::Games;
use ninefold_core::Refusal;
use ninefold_core::text::excerpt;
use yew::prelude::*;

use super::assignment_link::AssignmentLink;
use super::autosave::Shelf;
use super::form::AssignmentForm;
use super::link::TeachLink;
use super::{import, opening, versions};

/// What an assignment is called in a list.
pub fn name(link: &AssignmentLink) -> String {
    let title = link.title();
    let Some(set) = link.puzzles() else {
        return format!("{title}, in Python, seed {}", excerpt(&link.seeds().concat()));
    };
    let Some(link) = set.single() else {
        return format!("{title}, {}", format::count(set.puzzles().len(), "puzzle", "puzzles"));
    };
    match link.get("board") {
        Some(board) => format!("{title}, board {}", excerpt(board)),
        None => format!("{title}, seed {}", excerpt(link.get("seed").unwrap_or_default())),
    }
}

/// Whether the device has more than the draft that is open, whose link is `current`.
pub fn has_any(shelf: &Shelf, current: Option<&str>) -> bool {
    let is_more = |it: &StoredAssignment| it.handed_out.is_some() || Some(&*it.address) != current;
    shelf.list.iter().flatten().any(is_more)
}

#[derive(PartialEq, Properties)]
pub struct SavedAssignmentsProps {
    pub games: Games,
    /// What a new assignment starts from.
    pub blank: TeachLink,
    pub shelf: Shelf,
    /// The link of the assignment in the form, if that makes one.
    pub current: Option<String>,
}

#[component]
pub fn SavedAssignments(
    SavedAssignmentsProps { games, blank, shelf, current }: &SavedAssignmentsProps,
) -> Html {
    let games = *games;
    let problem = use_state_eq(|| None);
    let pasted = use_state_eq(String::new);
    let deleted = use_state_eq(Vec::<StoredAssignment>::new);

    let (onopen, report, clear) = (shelf.open.clone(), problem.setter(), pasted.setter());
    let open = Callback::from(move |form: Result<AssignmentForm, Refusal>| {
        report.set(form.as_ref().err().cloned());
        if let Ok(form) = form {
            clear.set(String::new());
            onopen.emit(form);
        }
    });
    let pick = open.reform(move |address: String| opening::stored(&address, games));
    let link = blank.clone();
    let new = open.reform(move |()| {
        dom::focus("#set-it");
        Ok(opening::blank(&link))
    });
    let (text, setter) = ((*pasted).clone(), pasted.setter());
    let load = open.reform(move |()| Ok(opening::handed_out(&import::from_text(&text)?, games)));
    let loaded = open.clone();
    let onfile = spawning(async move |file| {
        let bytes = files::read_bytes(&file, import::MEGABYTES).await;
        let imported = bytes.and_then(|bytes| import::from_file(&bytes));
        loaded.emit(imported.map(|imported| opening::handed_out(&imported, games)));
    });
    let (address, link, all) = (current.clone(), blank.clone(), deleted.clone());
    let delete = open.reform(move |()| {
        let gone = address.as_ref().and_then(|it| assignments::forget(STORES.device, it));
        all.set(all.iter().cloned().chain(gone).collect());
        opening::latest(&link, games)
    });
    let undo = deleted.split_last().map(|(last, rest)| {
        let (last, rest, setter) = (last.clone(), rest.to_vec(), deleted.setter());
        pick.reform(move |()| {
            setter.set(rest.clone());
            // If this fails, so does storing the form, and that is told.
            let _ = assignments::keep(STORES.device, &last);
            last.address.clone()
        })
    });
    let is_listed = has_any(shelf, current.as_deref()) || undo.is_some();
    html! {
        <section class="card wide" aria-labelledby="your-assignments">
            <h2 id="your-assignments">{ "Your assignments" }</h2>
            if let Some(list) = shelf.list.as_ref().filter(|_| is_listed) {
                <div class="row shelf">
                    <div><Select ..choice(list, current.as_ref()).calling(&pick) /></div>
                    <Button label="New" icon={Icon::Plus} onclick={new} />
                    <Button label="Delete" icon={Icon::Trash} disabled={current.is_none()} onclick={delete} />
                    if let Some(onclick) = undo {
                        <Button label="Bring it back" icon={Icon::Undo} {onclick} />
                    }
                </div>
            } else {
                <div class="row"><Button label="New" icon={Icon::Plus} onclick={new} /></div>
            }
            if shelf.list.is_none() {
                <p class="note warning">
                    { "The browser's storage is blocked or full, so keep this assignment's link." }
                </p>
            }
            <div class="row shelf">
                <TextField
                    label="Or paste one that you handed out"
                    value={(*pasted).clone()}
                    oninput={move |text| setter.set(text)}
                />
                if !pasted.trim().is_empty() { <Button label="Load" onclick={load} /> }
                <FileButton label="Load its file or zip" {onfile} />
            </div>
            <Alert problem={(*problem).clone()} />
        </section>
    }
}

fn choice(list: &[StoredAssignment], current: Option<&String>) -> Choice<String> {
    let mut choice = Choice::new("assignment", "Your assignments on this device");
    for stored @ StoredAssignment { address, handed_out, .. } in list {
        if let Ok(link) = AssignmentLink::parse(address) {
            let status = versions::status(address, *handed_out, stored.earlier_in(list));
            choice =
                choice.or(address.clone(), format!("{} ({status})", name(&link)), address.clone());
        }
    }
    choice.selecting(&current.cloned().unwrap_or_default())
}
