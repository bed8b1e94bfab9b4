//! The choice of the method.

use ninefold_app::controls::{Choice, Select, Selects, lists};
use ninefold_app::games::quiz::choices;
use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use yew::prelude::*;

/// The highest limit on offer: no 8-Puzzle needs more moves.
const DEEPEST: usize = 31;

/// The algorithm, and what guides or limits it.
pub(super) fn main(method: Method, offered: &[Heuristic], onmethod: &Callback<Method>) -> Html {
    let second = match method.guide() {
        Some(_) => choices::heuristics(method, offered),
        None if method.strategy == Strategy::DepthLimited => choices::limits(method, DEEPEST),
        None => Choice::new("heuristic", "Heuristic").or(method.heuristic.name(), "None", method),
    };
    html! {
        <>
            <Select ..choices::algorithms(method).calling(onmethod) />
            <Select ..second.calling(onmethod) />
        </>
    }
}

/// What courses settle in different ways.
pub(super) fn conventions(method: Method, onmethod: &Callback<Method>) -> Html {
    let usual = Method { ties: None, ..method }.tie_break().phrase();
    let ties = choices::ties(method, format!("the usual: {usual}"));
    let all = [choices::orders(method), ties, choices::tests(method)];
    html! {
        <details class="lab-conventions">
            <summary>{ format!("Move order, ties and goal test: {}", super::messages::conventions(&method)) }</summary>
            <Selects lists={lists(all, onmethod)} />
        </details>
    }
}
