//! Listening to what Yew's own listeners don't reach.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

/// Listens to `target`, and may prevent the default.
pub(crate) fn listen(
    target: &EventTarget,
    name: &'static str,
    hear: Callback<Event>,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| hear.emit(event.clone()))
}

/// Hears every event called `name` before Yew does, which listens at the app's root.
pub fn intercept(name: &'static str, hear: Callback<Event>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let hear = move |event: &Event| hear.emit(event.clone());
    EventListener::new_with_options(&gloo::utils::window(), name, options, hear)
}

/// Makes as if an event that was intercepted had never happened.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// The name of `key`. On a keyboard of another script, such as an Arabic one, a letter, a digit or
/// the slash is named as it is on a US keyboard, so that every key for play can be pressed.
pub(crate) fn key_name(key: &KeyboardEvent) -> String {
    const LAST_LATIN: char = '\u{24f}';
    let (name, code) = (key.key(), key.code());
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        _ if name.chars().all(|c| c <= LAST_LATIN) => name,
        Some(letter) => letter.to_ascii_lowercase(),
        None if code == "Slash" => if key.shift_key() { "?" } else { "/" }.into(),
        None => name,
    }
}

/// A callback that stays the same from render to render, and calls the `callback` of the latest.
#[hook]
pub fn use_latest<T: 'static>(callback: Callback<T>) -> Callback<T> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    let stable = use_memo((), move |()| {
        Callback::from(move |value| {
            let callback = latest.borrow().clone();
            callback.emit(value);
        })
    });
    (*stable).clone()
}

/// An effect for each change of `deps` that happens even if the component goes first.
///
/// After a long render Yew lets the browser go before the effects, and drops them if the player has
/// left meanwhile. This helps from the second render on, since the first one's effects set it up.
#[hook]
pub(crate) fn use_sure_effect<T: PartialEq + 'static>(deps: T, effect: Callback<()>) {
    let is_owed = use_memo(deps, |_| Cell::new(true));
    let pay = use_latest(Callback::from(move |()| {
        if is_owed.take() {
            effect.emit(());
        }
    }));
    let pay_now = pay.clone();
    use_effect(move || pay_now.emit(()));
    use_on_unmount(pay);
}

/// An effect for each change of `deps`, but not for their first value.
#[hook]
pub fn use_on_change<T, F>(deps: T, effect: F)
where
    T: PartialEq + 'static,
    F: FnOnce(&T) + 'static,
{
    let is_first = use_mut_ref(|| true);
    use_effect_with(deps, move |deps| {
        if !is_first.replace(false) {
            effect(deps);
        }
    });
}

/// A callback that starts `work`, and doesn't wait for it.
pub fn spawning<T: 'static>(work: impl AsyncFn(T) + 'static) -> Callback<T> {
    let work = Rc::new(work);
    Callback::from(move |value| {
        let work = work.clone();
        spawn_local(async move { work(value).await });
    })
}

/// Calls the `callback` of the latest render when the component goes.
#[hook]
pub(crate) fn use_on_unmount(callback: Callback<()>) {
    let callback = use_latest(callback);
    use_effect_with((), |()| move || callback.emit(()));
}

/// A callback that hands each value on only once the page shows all that came before it.
///
/// After a long render Yew lets the browser go first, so a quick second key or tap can arrive
/// before the first is drawn. It would then be read against the old position.
#[hook]
pub(crate) fn use_in_turn<T: 'static>(callback: Callback<T>) -> Callback<T> {
    let waiting = use_mut_ref(VecDeque::new);
    let redraw = use_force_update();
    let (queue, again) = (waiting.clone(), redraw.clone());
    use_effect(move || {
        let next = queue.borrow_mut().pop_front();
        if let Some(value) = next {
            callback.emit(value);
            again.force_update();
        }
    });
    Callback::from(move |value| {
        waiting.borrow_mut().push_back(value);
        redraw.force_update();
    })
}

/// Hears the events called `names` that reach the window, while the component is shown.
#[hook]
pub fn use_window_events(names: &'static [&'static str], hear: Callback<Event>) {
    let hear = use_latest(hear);
    // Not an effect: after a long render those wait their turn, and a first key would go unheard.
    use_memo((), move |()| {
        let window = gloo::utils::window();
        names.iter().map(|name| listen(&window, name, hear.clone())).collect::<Vec<_>>()
    });
}

/// The target of `event` or the nearest of its ancestors that matches `selector`.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether `event` belongs to a text field or a modal dialog, and not to the game behind it.
pub(crate) fn is_for_form(event: &Event) -> bool {
    closest(event, "input, textarea, select, dialog.modal").is_some()
}

/// The value of the `<input>`, `<select>` or `<textarea>` that `event` comes from.
pub fn value(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// The same, which is then emptied.
pub(crate) fn take_value(event: &Event) -> String {
    let text = value(event);
    event.target_unchecked_into::<HtmlInputElement>().set_value("");
    text
}
