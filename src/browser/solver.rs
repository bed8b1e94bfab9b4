//! Asking the solver engine, which `static/scripts/` loads on first need.

use js_sys::Function;
use ninefold_protocol::{Answer, Failure, Question, Reply};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::events::use_latest;

#[wasm_bindgen(js_namespace = ninefold)]
extern "C" {
    fn solve(request: &str, milliseconds: u32, hear: &Closure<dyn Fn(String, bool)>) -> Function;
}

/// What the solver has found so far, or why it has failed.
pub type SolverAnswer<T> = Answer<Result<T, Failure>>;

/// Has the solver work on `question` for at most so many `seconds`, and passes its answers to
/// `hear`.
///
/// The work is cancelled when the question changes or the component goes, so an answer that arrives
/// is never stale. Questions from several components wait their turn.
#[hook]
pub fn use_solver<Q>(question: Option<&Q>, seconds: u32, hear: Callback<SolverAnswer<Q::Finding>>)
where
    Q: Question + 'static,
{
    let json =
        |question: &Q| serde_json::to_string(&question.request()).expect("a request is plain data");
    let request = question.map(json);
    let hear = use_latest(hear);
    use_effect_with((request, seconds), move |(request, seconds)| {
        let work = request.as_ref().map(|request| {
            let listener = Closure::new(move |text: String, is_last| {
                let reply = serde_json::from_str::<Reply>(&text)
                    .map_err(|why| Failure::Crashed(why.to_string()));
                hear.emit(Answer { finding: reply.and_then(Q::finding), is_last });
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

/// The latest answer to `question`, while the solver works on it as in [`use_solver`].
#[hook]
pub fn use_answer<Q>(question: Option<&Q>, seconds: u32) -> Option<SolverAnswer<Q::Finding>>
where
    Q: Question + Clone + PartialEq + 'static,
    Q::Finding: Clone,
{
    let heard = use_state(|| None);
    let (setter, asked) = (heard.setter(), question.cloned());
    use_solver(
        question,
        seconds,
        Callback::from(move |it| setter.set(asked.clone().zip(Some(it)))),
    );
    heard.as_ref().filter(|(asked, _)| Some(asked) == question).map(|(_, answer)| answer.clone())
}
