//! The page's language. `static/scripts/language.js` chooses it, and fetches it beside the wasm.

use js_sys::Promise;
use ninefold_language::{Translation, speak, use_formats};
use wasm_bindgen::prelude::*;

use super::intl::Intl;

#[wasm_bindgen(js_namespace = ninefold)]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = language)]
    static SHOWN: Language;

    #[wasm_bindgen(thread_local_v2, js_name = languages)]
    static ALL: Vec<Language>;

    /// The tag of the language that the link asks for.
    #[wasm_bindgen(js_name = linkedLanguage)]
    pub(crate) fn linked() -> Option<String>;

    /// `fragment`, asking for the language that the address asks for now.
    #[wasm_bindgen(js_name = keepLanguage)]
    pub(super) fn kept_in(fragment: &str) -> String;

    #[wasm_bindgen(js_name = fetchLanguage)]
    fn fetch(setting: &str) -> Promise;

    /// Loads the page again, in the language that this value of the setting leads to.
    #[wasm_bindgen(js_name = reloadInLanguage)]
    pub(crate) fn reload_in(setting: &str);
}

#[wasm_bindgen]
extern "C" {
    type Language;
    #[wasm_bindgen(method, getter)]
    fn tag(this: &Language) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Language) -> String;
    #[wasm_bindgen(method, getter)]
    fn direction(this: &Language) -> String;
    #[wasm_bindgen(method, getter)]
    fn locale(this: &Language) -> String;
    #[wasm_bindgen(method, getter)]
    fn messages(this: &Language) -> String;
}

thread_local! {
    static FORMATS: &'static Intl = Box::leak(Box::new(Intl::new(SHOWN.with(Language::locale))));
}

pub(super) fn formats() -> &'static Intl {
    FORMATS.with(|formats| *formats)
}

/// Takes up the page's language, before anything is drawn.
pub(crate) fn start() {
    use_formats(formats());
    SHOWN.with(|language| {
        let (tag, messages) = (&language.tag(), language.messages());
        if !messages.is_empty() {
            speak(Translation { tag, is_right_to_left: language.direction() == "rtl", messages });
        }
    });
}

/// Each language's tag, and its name for itself.
pub(crate) fn all() -> Vec<(String, String)> {
    ALL.with(|all| all.iter().map(|language| (language.tag(), language.name())).collect())
}

/// Whether the language that this value of the setting leads to can be fetched.
pub(crate) async fn is_within_reach(setting: &str) -> bool {
    fetch(setting).await.is_ok()
}
