//! Asking the solver engine, which `static/scripts/` loads on first need.

use js_sys::Function;
use ninefold_core::{Params, Reply};
use ninefold_protocol::{Answer, Question};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::events::use_latest;

#[wasm_bindgen(js_namespace = ninefold)]
extern "C" {
    fn solve(request: &str, milliseconds: u32, hear: &Closure<dyn Fn(String, bool)>) -> Function;
}

/// Has the solver work on `question` for at most so many `seconds`, and passes its answers to
/// `hear`.
///
/// The work is cancelled when the question changes or the component goes, so an answer that arrives
/// is never stale. Questions from several components wait their turn.
#[hook]
pub fn use_solver<Q>(question: Option<&Q>, seconds: u32, hear: Callback<Answer<Q::Finding>>)
where
    Q: Question + 'static,
{
    let request = question.map(|question| question.to_params().to_string());
    let hear = hear
        .reform(|Answer { finding, is_last }| Answer { finding: Q::read_reply(finding), is_last });
    use_engine(request, seconds, hear);
}

#[hook]
fn use_engine(request: Option<String>, seconds: u32, hear: Callback<Answer<Reply>>) {
    let hear = use_latest(hear);
    use_effect_with((request, seconds), move |(request, seconds)| {
        let work = request.as_ref().map(|request| {
            let listener = Closure::new(move |text: String, is_last| {
                hear.emit(Answer { finding: Reply::from_params(&Params::parse(&text)), is_last });
            });
            (solve(request, seconds * 1000, &listener), listener)
        });
        move || {
            if let Some((cancel, _listener)) = work {
                let _ = cancel.call0(&JsValue::NULL);
            }
        }
    });
}
