//! The files of this release, and the edition that they came in. `static/scripts/` finds them.

use wasm_bindgen::prelude::*;

use super::dom;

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
    let bytes = bytes(name).await.ok()?;
    Some(bytes.unchecked_into::<js_sys::Uint8Array>().to_vec())
}

/// Whether this is `ninefold.html`, which has no lab and no instructor's page.
pub(crate) fn is_one_file() -> bool {
    IS_ONE_FILE.with(|is| *is)
}

/// What the instructor's page wrote into a one-file edition as `<meta name="ninefold-NAME">`.
pub(crate) fn assigned(name: &str) -> Option<String> {
    dom::find(&format!("meta[name=ninefold-{name}]"))?.get_attribute("content")
}
