//! The `API` object of a SCORM 1.2 player.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::window;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;
use yew::Callback;
use yew::platform::spawn_local;

use super::frame::{object, property, text};
use crate::browser::address;
use crate::gradebook::ScormApi;

/// The codes by which a player says that it failed, and that it isn't running.
const FAILURES: [&str; 2] = ["101", "301"];

/// After how many milliseconds a server that hasn't answered counts as out of reach.
const PATIENCE: u32 = 10_000;

/// The player's `API`. It is looked for at each call, since it may come after this page.
pub struct ScormPlayer {
    /// Takes the answer to each check of the connection.
    hear: Callback<bool>,
    has_reached_server: Rc<Cell<bool>>,
}

impl ScormPlayer {
    pub fn new(hear: Callback<bool>) -> Self {
        Self { hear, has_reached_server: Rc::default() }
    }
}

/// Whether any answer comes to a request for this page. A package is served from its player's origin.
async fn reaches_server() -> bool {
    let options = object(&[
        ("method", "HEAD".into()),
        ("cache", "no-store".into()),
        ("redirect", "manual".into()),
        ("signal", AbortSignal::timeout_with_u32(PATIENCE).into()),
    ]);
    window().fetch_with_str_and_init(&address::site(), options.unchecked_ref()).await.is_ok()
}

/// Looks in this window and those around it, and then from their opener.
fn find() -> Option<JsValue> {
    let own = JsValue::from(window());
    let opener = property(&property(&own, "top"), "opener");
    let windows = [own, opener].into_iter().flat_map(with_ancestors);
    windows.map(|it| property(&it, "API")).find(|api| property(api, "LMSInitialize").is_truthy())
}

/// The answer to a call, unless there is no player or it throws.
fn call(method: &str, arguments: &[&str]) -> Option<String> {
    let api = find()?;
    let arguments: Array = arguments.iter().map(|&text| JsValue::from(text)).collect();
    let method: Function = property(&api, method).unchecked_into();
    method.apply(&api, &arguments).ok().as_ref().map(text)
}

fn succeeds(method: &str, arguments: &[&str]) -> bool {
    call(method, arguments).as_deref() == Some("true")
}

fn with_ancestors(window: JsValue) -> impl Iterator<Item = JsValue> {
    std::iter::successors(Some(window), |window| {
        let parent = property(window, "parent");
        (parent != *window && !parent.is_null_or_undefined()).then_some(parent)
    })
}

impl ScormApi for ScormPlayer {
    fn initialize(&self) -> bool {
        succeeds("LMSInitialize", &[""])
    }

    fn get(&self, element: &str) -> Option<String> {
        let value = call("LMSGetValue", &[element])?;
        let error = call("LMSGetLastError", &[]).unwrap_or_default();
        (!value.is_empty() || !FAILURES.contains(&error.as_str())).then_some(value)
    }

    fn set(&self, element: &str, value: &str) -> bool {
        succeeds("LMSSetValue", &[element, value])
    }

    fn commit(&self) -> bool {
        succeeds("LMSCommit", &[""])
    }

    fn finish(&self) -> bool {
        succeeds("LMSFinish", &[""])
    }

    fn check_connection(&self) {
        let (hear, has_reached) = (self.hear.clone(), self.has_reached_server.clone());
        let is_online = window().navigator().on_line();
        spawn_local(async move {
            let reaches = reaches_server().await;
            has_reached.set(has_reached.get() || reaches);
            // Where no request ever gets out, as from a file, the browser's own word must do.
            hear.emit(is_online && (reaches || !has_reached.get()));
        });
    }
}
