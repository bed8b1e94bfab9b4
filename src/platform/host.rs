//! The course platform or page around the puzzle. `static/scripts/host.js` speaks its protocols.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = ["ninefold", "host"])]
extern "C" {
    fn connect(hear: JsValue);

    /// Hands over a save, and marks from 0 to 100 that count if the game is `finished`. An empty
    /// save leaves the platform's as it is.
    pub(crate) fn save(state: &str, marks: usize, finished: bool);

    /// Has `<ninefold-puzzle>` fire the event `ninefold:NAME`.
    pub(crate) fn emit(
        name: &str,
        game: &str,
        board: &str,
        moves: usize,
        assisted: bool,
        record: &str,
    );

    #[wasm_bindgen(thread_local_v2, js_name = isListening)]
    static IS_LISTENING: bool;

    #[wasm_bindgen(thread_local_v2, js_name = ownsSaves)]
    static OWNS_SAVES: bool;

    #[wasm_bindgen(thread_local_v2, js_name = twinsBefore)]
    static TWINS_BEFORE: u32;
}

/// Whether there is a host at all.
pub(crate) fn is_listening() -> bool {
    IS_LISTENING.with(|is| *is)
}

/// Whether saves are the platform's alone. With SCORM they are: one in the browser might be
/// another student's, or an earlier attempt's.
pub(crate) fn owns_saves() -> bool {
    OWNS_SAVES.with(|owns| *owns)
}

/// How many frames before this one on the host's page have the very same address.
pub(crate) fn twins_before() -> u32 {
    TWINS_BEFORE.with(|count| *count)
}

/// What the platform knows. Either field may be empty.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Greeting {
    pub save: AttrValue,
    pub student: AttrValue,
}

/// What the platform has said so far. It may answer late, or never.
#[hook]
pub(crate) fn use_greeting() -> Greeting {
    let greeting = use_state_eq(Greeting::default);
    let setter = greeting.setter();
    use_effect_with((), move |()| {
        let hear: Closure<dyn Fn(String, String)> =
            Closure::new(move |save: String, student: String| {
                setter.set(Greeting { save: save.into(), student: student.into() });
            });
        connect(hear.into_js_value());
    });
    (*greeting).clone()
}
