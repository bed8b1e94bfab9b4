use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File};
use yew::prelude::*;

use crate::browser::events::{closest, use_window_events};

/// Hears of files and text that are dropped or pasted anywhere, other than text in a text field.
#[hook]
pub fn use_dropped(onfile: Callback<File>, ontext: Callback<String>) {
    let hear = move |event: Event| {
        let data = match event.type_().as_str() {
            "paste" => event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
            "drop" => event.unchecked_ref::<DragEvent>().data_transfer(),
            // Or the browser would leave the game for the file.
            _ => return event.prevent_default(),
        };
        let file = data.as_ref().and_then(|data| data.files()?.get(0));
        let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        // A spreadsheet pastes a picture of its cells beside their text.
        let is_cells = event.type_() == "paste" && text.trim().contains(['\t', '\n']);
        match file {
            Some(file) if !is_cells => onfile.emit(file),
            _ if text.is_empty() || closest(&event, "input, textarea").is_some() => return,
            _ => ontext.emit(text),
        }
        event.prevent_default();
    };
    use_window_events(&["dragover", "drop", "paste"], hear.into());
}
