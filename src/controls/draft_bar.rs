//! What the editors share: named puzzles that are stored at every change, with undo and redo.

use std::rc::Rc;

use ninefold_core::Game;
use ninefold_language::{refusal, t};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{Alert, Button, Choice, Icon, Select, TextField};
use crate::browser::events::{closest, key_name, use_window_events};
use crate::browser::pointer::REPEATS;
use crate::browser::storage::{self, STORES};
use crate::browser::{clock, dom};
use crate::store::drafts::{self, Draft, StoredDraft};

#[derive(Clone)]
pub enum Edit {
    /// Changes the puzzle to this text, as one step.
    Change(String),
    /// The same, as part of the last step.
    Extend(String),
    Undo,
    Redo,
    Rename(String),
    /// Goes on with another puzzle.
    Open(StoredDraft),
}

/// The puzzle in an editor, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct DraftHandle {
    stored: Rc<StoredDraft>,
    is_unsaved: bool,
    pub edit: Callback<Edit>,
}

impl DraftHandle {
    pub fn draft(&self) -> &Draft {
        &self.stored.draft
    }
}

/// The draft of `game` that was chosen or edited last. If there is none, it begins as `first`.
#[hook]
pub fn use_draft(game: &'static Game, first: String) -> DraftHandle {
    let state = use_mut_ref(|| {
        let stored = drafts::take_chosen(STORES, game.name);
        (
            Rc::new(stored.unwrap_or_else(|| StoredDraft::new(STORES.device, game.name, first))),
            false,
        )
    });
    let (stored, is_unsaved) = state.borrow().clone();
    let redraw = use_force_update();
    let edit = use_callback((), move |edit, ()| {
        let mut stored = StoredDraft::clone(&state.borrow().0);
        let is_unsaved = apply(&mut stored, edit) && stored.write(STORES.device).is_err();
        state.replace((Rc::new(stored), is_unsaved));
        redraw.force_update();
    });
    let by_key = edit.clone();
    let onkeydown = move |event: Event| {
        if let Some(edit) = shortcut(&event) {
            by_key.emit(edit);
        }
    };
    use_window_events(&["keydown"], onkeydown.into());
    DraftHandle { stored, is_unsaved, edit }
}

/// Makes `edit`, and says whether there is something to store.
fn apply(stored: &mut StoredDraft, edit: Edit) -> bool {
    let before = stored.draft.clone();
    match edit {
        Edit::Change(text) => stored.draft.change(text),
        Edit::Extend(text) => stored.draft.extend(text),
        Edit::Undo => stored.draft.undo(),
        Edit::Redo => stored.draft.redo(),
        Edit::Rename(name) => stored.draft.name = name,
        Edit::Open(other) => {
            *stored = other;
            return false;
        }
    }
    let has_changed = stored.draft != before;
    if has_changed {
        stored.draft.edited = Some(clock::today());
        storage::ask_to_last();
    }
    has_changed
}

fn shortcut(event: &Event) -> Option<Edit> {
    let key: &KeyboardEvent = event.dyn_ref()?;
    if !(key.ctrl_key() || key.meta_key()) || closest(event, "input[type=text]").is_some() {
        return None;
    }
    let edit = match key_name(key).as_str() {
        "z" | "Z" if key.shift_key() => Edit::Redo,
        "z" | "Z" => Edit::Undo,
        "y" | "Y" => Edit::Redo,
        _ => return None,
    };
    event.prevent_default();
    Some(edit)
}

#[derive(PartialEq, Properties)]
pub struct DraftBarProps {
    pub handle: DraftHandle,
    /// The text that a new puzzle begins as.
    pub blank: String,
}

/// Chooses, names and begins puzzles, and takes changes back.
#[component]
pub fn DraftBar(DraftBarProps { handle, blank }: &DraftBarProps) -> Html {
    let (draft, edit) = (handle.draft(), &handle.edit);
    let is_naming = use_state_eq(|| false);
    use_effect_with(*is_naming, |&is_naming| {
        if is_naming {
            dom::focus(".draft-bar input");
        }
    });
    let naming = is_naming.setter();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && closest(&key, "input").is_some() {
            key.prevent_default();
            naming.set(false);
            dom::focus(".draft-bar button");
        }
    };

    let (game, blank) = (draft.game.clone(), blank.clone());
    let begin =
        edit.reform(move |()| Edit::Open(StoredDraft::new(STORES.device, &game, blank.clone())));
    let (naming, was_naming) = (is_naming.setter(), *is_naming);
    let rename = Callback::from(move |()| naming.set(!was_naming));
    let tool = |label: &'static str, icon: Icon, onclick: Callback<()>| {
        html! { <Button {label} {icon} icon_only=true {onclick} /> }
    };
    let step = |label: &'static str, icon: Icon, is_possible: bool, step: Edit| {
        let (disabled, onclick) = (!is_possible, edit.reform(move |()| step.clone()));
        html! { <Button {label} {icon} icon_only=true class={REPEATS} {disabled} {onclick} /> }
    };
    html! {
        <div class="draft-bar" {onkeydown}>
            if *is_naming {
                <TextField
                    label={t!("controls-draft-name")}
                    value={draft.shown_name()}
                    oninput={edit.reform(Edit::Rename)}
                />
            } else {
                <Select ..puzzles(&handle.stored).calling(&edit.reform(Edit::Open)) />
            }
            { tool(t!("controls-draft-rename"), if *is_naming { Icon::Check } else { Icon::Edit }, rename) }
            { tool(t!("controls-draft-new"), Icon::Plus, begin) }
            { step(t!("label-undo"), Icon::Undo, draft.can_undo(), Edit::Undo) }
            { step(t!("label-redo"), Icon::Redo, draft.can_redo(), Edit::Redo) }
            <Alert problem={handle.is_unsaved.then(|| refusal!("controls-draft-unsaved"))} />
        </div>
    }
}

/// The puzzle that is `open`, and then the others of its game.
fn puzzles(open: &StoredDraft) -> Choice<StoredDraft> {
    let is_other =
        |other: &StoredDraft| other.draft.game == open.draft.game && other.key != open.key;
    let others = drafts::all(STORES.device).into_iter().filter(is_other);
    let all = [open.clone()].into_iter().chain(others);
    let named = |it: StoredDraft| (it.key.clone().unwrap_or_default(), it.draft.title(), it);
    Choice::new("draft", t!("controls-draft-list")).or_any(all.map(named))
}
