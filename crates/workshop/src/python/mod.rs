//! Runs a student's Python in a sandbox. `static/scripts/python*.js` do the work.

mod failure;
mod interpreter;

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::Callback;

pub use failure::{LoadError, NoVerdict};
pub use interpreter::{Interpreter, Python, finish};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ninefoldPython, js_name = load)]
    fn start_loading(harness: &str, on_progress: JsValue) -> Promise;

    #[wasm_bindgen(js_namespace = ninefoldPython)]
    fn editor() -> Promise;
}

thread_local! {
    /// The page's one load, unless it has failed.
    static LOADING: RefCell<Option<Promise>> = RefCell::default();
    /// How far that has come, and who asked for it last.
    static PROGRESS: RefCell<(f64, Callback<f64>)> = RefCell::default();
}

/// Fetches and starts Python, once for the page. `progress` hears how much has come, from 0 to 1.
pub async fn load(progress: Callback<f64>) -> Result<Python, LoadError> {
    let loading = LOADING.with_borrow_mut(|it| it.get_or_insert_with(begin).clone());
    let share = PROGRESS.with_borrow(|it| it.0);
    PROGRESS.set((share, progress.clone()));
    progress.emit(share);
    let python = loading.await.inspect_err(|_| LOADING.set(None));
    python.map(JsCast::unchecked_into).map_err(LoadError::named)
}

fn begin() -> Promise {
    PROGRESS.take();
    let report = Closure::<dyn Fn(f64)>::new(|share| {
        let (_, listener) = PROGRESS.take();
        PROGRESS.set((share, listener.clone()));
        listener.emit(share);
    });
    let harness = serde_json::to_string(ninefold_exercise::FILES).expect("these are texts");
    start_loading(&harness, report.into_js_value())
}

/// What `static/scripts/editor.js` exports. It doesn't wait for Python.
pub async fn editor_module() -> Result<JsValue, LoadError> {
    editor().await.map_err(LoadError::named)
}
