use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::events::{closest, is_for_form, key_name, use_window_events};
use crate::browser::random_seed::fresh_seed;
use crate::session::Action;
use crate::view::GameContext;

/// Hears the keys that all games share.
#[hook]
pub fn use_shortcuts(context: &GameContext) {
    let act = context.act.clone();
    let deals_by_key = context.view.profile().is_for_speed && !context.session.is_assigned();
    let hear = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        if is_for_form(&event) || key.alt_key() {
            return;
        }
        let is_command = key.ctrl_key() || key.meta_key();
        let is_on_board = closest(&event, ".stage .board, .result-card").is_some();
        let action = match (key_name(key).as_str(), is_command) {
            ("z" | "Z", true) if key.shift_key() => Action::Redo,
            ("z" | "Z", true) => Action::Undo,
            ("y" | "Y", true) => Action::Redo,
            ("n" | "N", false) if deals_by_key && is_on_board && !key.repeat() => {
                Action::Deal { options: None, seed: fresh_seed() }
            }
            ("Escape", false) if !key.repeat() => return act.emit(Action::Dismiss(fresh_seed())),
            _ => return,
        };
        event.prevent_default();
        act.emit(action);
    };
    use_window_events(&["keydown"], hear.into());
}
