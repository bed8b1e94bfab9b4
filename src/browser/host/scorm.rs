//! The `API` object of a SCORM 1.2 player.

use gloo::utils::window;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::frame::{property, text};
use crate::gradebook::ScormApi;

/// The codes by which a player says that it failed, and that it isn't running.
const FAILURES: [&str; 2] = ["101", "301"];

/// The player's `API`. It is looked for at each call, since it may come after this page.
pub struct ScormPlayer;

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
}
