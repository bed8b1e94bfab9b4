//! Asking the solver engine, which `static/scripts/solver.js` loads on first need.

use js_sys::Function;
use ninefold_core::{Params, Reply};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::events::use_latest;

#[wasm_bindgen(js_namespace = ninefold)]
extern "C" {
    fn solve(request: &str, milliseconds: u32, hear: &Closure<dyn Fn(String, bool)>) -> Function;
}

/// Something to ask the solver.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The `game`, the `task` and all that it takes.
    pub request: Params,
    /// When the best answer so far has to do.
    pub milliseconds: u32,
}

/// The best answer so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// What the job has found.
    pub reply: Reply,
    /// Whether no better one will follow.
    pub is_last: bool,
}

/// Has the solver work on `question`, and passes its answers to `hear`.
///
/// The work is cancelled when the question changes or the component goes, so an answer that arrives
/// is never stale. Questions from several components wait their turn.
#[hook]
pub fn use_solver(question: Option<Question>, hear: Callback<Answer>) {
    let hear = use_latest(hear);
    use_effect_with(question, move |question| {
        let work = question.as_ref().map(|Question { request, milliseconds }| {
            let listener = Closure::new(move |text: String, is_last| {
                hear.emit(Answer { reply: Reply::from_params(&Params::parse(&text)), is_last });
            });
            (solve(&request.to_string(), *milliseconds, &listener), listener)
        });
        move || {
            if let Some((cancel, _listener)) = work {
                let _ = cancel.call0(&JsValue::NULL);
            }
        }
    });
}
