//! Hooks that carry out what a session's state calls for.

use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::document;
use ninefold_core::Params;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{Action, Help, Same, Session, saves};
use crate::platform::events::{is_for_form, use_latest, use_window_events};
use crate::platform::solver::use_solver;
use crate::platform::{host, page};

/// The name of the slot that the session's round belongs in.
pub fn slot(session: &Session) -> String {
    saves::slot(&session.terms())
}

/// Saves after every change, and says whether that has failed.
#[hook]
pub fn use_autosave(session: &Session) -> bool {
    let writer = use_mut_ref(saves::Writer::default);
    let has_failed = use_state_eq(|| false);
    let (slot, save, failed) = (slot(session), session.save(), has_failed.setter());
    let write = use_latest(Callback::from(move |()| {
        let mut writer = writer.borrow_mut();
        if !host::owns_saves() && writer.is_due(&save.round) {
            failed.set(writer.write(&slot, &save).is_err());
        }
    }));
    use_window_events(&["pagehide"], write.reform(drop));
    // In mid-game the move is drawn first, since a save takes longer the longer the game is.
    let is_running = session.running_since.is_some();
    use_effect_with(Same(session.round.clone()), move |_| {
        if is_running {
            Timeout::new(0, move || write.emit(())).forget();
        } else {
            write.emit(());
        }
    });
    *has_failed
}

/// Has the address follow the player from the link's board to a new one, and back.
#[hook]
pub fn use_address(session: &Session) {
    let link = session.link.clone();
    let had_left = use_mut_ref(|| false);
    use_effect_with(session.is_practice(), move |&is_practice| {
        if is_practice && !link.is_embedded() {
            had_left.replace(true);
            page::replace_fragment(&link.practice().to_string());
        } else if had_left.replace(false) {
            page::replace_fragment(&link.to_string());
        }
    });
}

/// Asks the solver what the session wants to know, and paces a solution that is being played.
#[hook]
pub fn use_help(help: &Help, act: &Callback<Action>) {
    let question = match help {
        Help::Asking { question, .. } => Some(question.clone()),
        _ => None,
    };
    use_solver(question, act.reform(Action::Answered));

    let pause = match help {
        Help::Showing(showing) if !showing.is_paused => Some(showing.pace().0),
        _ => None,
    };
    let act = act.clone();
    use_effect_with(pause, move |pause| {
        let ticker = pause.map(|pause| Interval::new(pause, move || act.emit(Action::Tick)));
        move || drop(ticker)
    });
}

/// Stops the clock while the tab is hidden, and hears the keys that all games share.
#[hook]
pub fn use_shortcuts(act: &Callback<Action>) {
    let act = act.clone();
    let hear = move |event: Event| match event.dyn_ref::<KeyboardEvent>() {
        Some(key) if !is_for_form(&event) && !key.alt_key() => {
            let is_command = key.ctrl_key() || key.meta_key();
            let action = match (key.key().as_str(), is_command) {
                ("z" | "Z", true) if key.shift_key() => Action::Redo,
                ("z" | "Z", true) => Action::Undo,
                ("y" | "Y", true) => Action::Redo,
                ("Escape", false) => return act.emit(Action::Dismiss(page::fresh_seed())),
                _ => return,
            };
            event.prevent_default();
            act.emit(action);
        }
        Some(_) => {}
        None => act.emit(Action::Visible(event.type_() != "pagehide" && !document().hidden())),
    };
    use_window_events(&["keydown", "visibilitychange", "pagehide"], hear.into());
}

/// A new game with `options`, or with those of the game before.
pub fn new_game(options: Option<Params>) -> Action {
    Action::Deal { options, seed: page::fresh_seed() }
}
