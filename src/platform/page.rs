//! The document, its address, the clock and chance.

use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

#[wasm_bindgen(js_namespace = ninefold)]
extern "C" {
    /// Replaces the page with a message and a way back.
    pub(crate) fn crash(detail: &str);

    /// The address of a file of this release.
    pub(crate) fn address(name: &str) -> String;

    fn bytes(name: &str) -> js_sys::Promise;

    #[wasm_bindgen(thread_local_v2, js_name = isOneFile)]
    static IS_ONE_FILE: bool;
}

/// The bytes of a file, named from this release's folder.
pub async fn fetch(name: &str) -> Option<Vec<u8>> {
    Some(bytes(name).await.ok()?.unchecked_into::<js_sys::Uint8Array>().to_vec())
}

/// Whether this is `ninefold.html`, which has no lab and no instructor's page.
pub(crate) fn is_one_file() -> bool {
    IS_ONE_FILE.with(|is| *is)
}

/// What the instructor's page wrote into a one-file edition as `<meta name="ninefold-NAME">`.
pub(crate) fn assigned(name: &str) -> Option<String> {
    find(&format!("meta[name=ninefold-{name}]"))?.get_attribute("content")
}

/// The fragment that says what to show, with its `#`.
pub fn fragment() -> String {
    assigned("link").or_else(|| window().location().hash().ok()).unwrap_or_default()
}

/// The address of this page without its fragment.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Shows `fragment` in the address bar, without loading it or adding to the history.
pub fn replace_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        // A sandboxed frame may refuse, and then nobody sees its address anyway.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Names the tab.
pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Ninefold"));
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// A seed that nobody has had.
pub fn fresh_seed() -> String {
    let bits = getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits());
    format!("{bits:016x}")
}

/// The first element that matches `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The first element in `parent` that matches `selector`.
pub fn find_in(parent: &Element, selector: &str) -> Option<HtmlElement> {
    Some(parent.query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to what matches `selector`, but never takes it from a host page.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector).filter(|_| document().has_focus().unwrap_or(false)) {
        let _ = element.focus();
    }
}
