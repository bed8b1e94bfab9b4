//! The frame that the page may be in, and messages to the page around it.

use gloo::utils::window;
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Window;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_string(value: &JsValue) -> String;
}

/// `value` as text, or an empty text for none. Platforms give numbers where text is expected.
pub fn text(value: &JsValue) -> String {
    if value.is_null_or_undefined() { String::new() } else { to_string(value) }
}

/// The window around this one, if this is a frame.
pub fn parent() -> Option<Window> {
    let parent = window().parent().ok().flatten()?;
    (parent != window()).then_some(parent)
}

/// A property of `value`. It is undefined where there is none, or where another origin hides it.
pub fn property(value: &JsValue, name: &str) -> JsValue {
    Reflect::get(value, &name.into()).unwrap_or_default()
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// Sends the page around the frame an object with `fields`.
pub fn post(fields: &[(&str, JsValue)]) {
    if let Some(parent) = parent() {
        let _ = parent.post_message(&object(fields), "*");
    }
}

/// How many frames before this one on the host's page have the very same address.
pub fn twins_before() -> u32 {
    let Some(parent) = parent() else { return 0 };
    let own = JsValue::from(window());
    let address = |frame: &JsValue| property(&property(frame, "location"), "href");
    let frames = (0..parent.length()).filter_map(|index| Reflect::get_u32(&parent, index).ok());
    let earlier = frames.take_while(|frame| *frame != own);
    earlier.filter(|frame| address(frame) == address(&own)).count() as u32
}
