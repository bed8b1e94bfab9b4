//! Files and the clipboard.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use ninefold_core::{Refusal, text};
use ninefold_language::refusal;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, HtmlInputElement, Url};
use yew::prelude::*;

/// How many megabytes a board's file may have. UTF-16 takes twice the room of the longest text.
pub const BOARD_MEGABYTES: u32 = 2;

/// The file that was just chosen in an `<input type="file">`, which can then be chosen again.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target_unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// The text of a `file` that Ninefold wrote, unless it has more than so many `megabytes`. That is
/// UTF-8, or has a byte-order mark if an editor saved it again.
pub(crate) async fn read_own_text(file: &File, megabytes: u32) -> Result<String, Refusal> {
    check_size(file, megabytes)?;
    let read = async {
        let reader = FileReader::new().ok()?;
        let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
        reader.read_as_text(file).ok()?;
        ended.await.ok()?;
        reader.result().ok()?.as_string()
    };
    read.await.ok_or_else(|| unreadable(file))
}

/// The text of `file` in any encoding, unless it has more than so many `megabytes`.
pub async fn read_text(file: &File, megabytes: u32) -> Result<String, Refusal> {
    text::decode(&read_bytes(file, megabytes).await?)
}

/// The bytes of `file`, unless it has more than so many `megabytes`.
pub async fn read_bytes(file: &File, megabytes: u32) -> Result<Vec<u8>, Refusal> {
    check_size(file, megabytes)?;
    let buffer = file.array_buffer().await.map_err(|_| unreadable(file))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

fn unreadable(file: &File) -> Refusal {
    refusal!("controls-file-unreadable", name = file.name())
}

pub(crate) fn check_size(file: &File, megabytes: u32) -> Result<(), Refusal> {
    if file.size() > f64::from(megabytes) * 1_048_576.0 {
        return Err(refusal!("controls-file-too-large", name = file.name(), megabytes));
    }
    Ok(())
}

pub(crate) fn blob(bytes: &[u8], media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()
}

/// Offers `bytes` as a file to save.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let address =
        blob(bytes, media_type).and_then(|blob| Url::create_object_url_with_blob(&blob).ok());
    if let (Some(address), Ok(anchor)) = (address, document().create_element("a")) {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(&address);
        anchor.set_download(name);
        anchor.click();
        Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    }
}

/// Puts `text` on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}
