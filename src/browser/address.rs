//! The page's address. Whatever is written to it keeps the `lang` that it has.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::events::use_window_events;
use super::host::property;
use super::{language, release};

/// One arrival at a fragment.
#[derive(Clone, PartialEq)]
pub struct Visit {
    /// What to show, with its `#`.
    pub fragment: String,
    /// How many visits came before. The same fragment may be opened twice in a row, since a puzzle
    /// rewrites the address when the player leaves its board.
    pub number: u32,
}

/// The latest visit.
#[hook]
pub fn use_visit() -> Visit {
    let visit = use_state(|| Visit { fragment: fragment(), number: 0 });
    let setter = visit.setter();
    let number = visit.number + 1;
    let arrive = move |_| setter.set(Visit { fragment: fragment(), number });
    use_window_events(&["hashchange"], arrive.into());
    (*visit).clone()
}

pub(super) fn fragment() -> String {
    release::assigned("link").or_else(|| window().location().hash().ok()).unwrap_or_default()
}

/// The address of this page without its fragment.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Whether the page came by a reload, rather than by a link or by Back.
pub(super) fn was_reloaded() -> bool {
    let entry = window().performance().map(|it| it.get_entries_by_type("navigation").get(0));
    entry.is_some_and(|entry| property(&entry, "type") == "reload")
}

pub(crate) fn reload() {
    let _ = window().location().reload();
}

/// Shows `fragment` in the address bar, without loading it or adding to the history.
pub fn replace_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        // A sandboxed frame may refuse, and then nobody sees its address anyway.
        let _ =
            history.replace_state_with_url(&JsValue::NULL, "", Some(&language::kept_in(fragment)));
    }
}

/// Shows `fragment` in the address bar without loading it, so that Back returns to the one before.
/// A frame adds nothing to the history of its host.
pub(crate) fn push_fragment(fragment: &str) {
    match window().history() {
        Ok(history) if is_top() => drop(history.push_state_with_url(
            &JsValue::NULL,
            "",
            Some(&language::kept_in(fragment)),
        )),
        _ => replace_fragment(fragment),
    }
}

fn is_top() -> bool {
    window().parent().is_ok_and(|parent| parent == Some(window()))
}

/// Which part of the page is open, if any, and the way to open another or none. It outlasts a
/// reload, and Back closes it. A frame adds nothing to the history of its host.
#[hook]
pub(crate) fn use_part() -> (Option<usize>, Callback<Option<usize>>) {
    let noted = || Some(window().history().ok()?.state().ok()?.as_f64()? as usize);
    let part = use_state_eq(noted);
    let setter = part.setter();
    use_window_events(&["popstate"], Callback::from(move |_| setter.set(noted())));
    let setter = part.setter();
    let open = use_callback((), move |next: Option<usize>, ()| {
        setter.set(next);
        let Ok(history) = window().history() else { return };
        let state = JsValue::from(next.map(|part| part as u32));
        let _ = match (noted(), next) {
            (None, Some(_)) if is_top() => history.push_state(&state, ""),
            (Some(_), None) if is_top() => {
                history.replace_state(&state, "").and_then(|()| history.back())
            }
            _ => history.replace_state(&state, ""),
        };
    });
    (*part, open)
}

/// Goes to `fragment`, as a link to it would.
pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(&language::kept_in(fragment));
}
