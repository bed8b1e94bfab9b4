//! The slider of weighted A*, and what its weight wins and loses.

use std::cell::RefCell;

use ninefold_app::browser::clock::use_ticks;
use ninefold_app::browser::events;
use ninefold_core::sliding::textbook::{Heuristic, Method, Weight};
use yew::prelude::*;

use super::messages::moves;
use super::problem::SearchProps;
use super::race_runner::{RaceEntry, RaceRunner};
use crate::lab::context::{dispatching, use_lab};
use crate::lab::link::LabAction;
use crate::lab::time_slicing::for_a_frame;
use crate::lab::widgets::{card, grouped};

#[component]
pub(super) fn WeightSlider(SearchProps { problem, method }: &SearchProps) -> Html {
    let (method, plain) = (*method, Method { weight: Weight::ONE, ..*method });
    // Plain A* may be slow, and is run once. A weight that the slider has left needn't finish.
    let runner = |method: &Method| RefCell::new(RaceRunner::new(&[*method]));
    let runners = [use_memo(method, runner), use_memo(plain, runner)];
    let (working, start, redraw) = (runners.clone(), problem.clone(), use_force_update());
    let work = move |()| {
        if let Some(runner) = working.iter().find(|runner| runner.borrow().is_running()) {
            for_a_frame(|| runner.borrow_mut().work(&start));
        }
        redraw.force_update();
    };
    use_ticks(runners.iter().any(|runner| runner.borrow().is_running()).then_some(0), work.into());

    let oninput = dispatching(&use_lab(), move |event: InputEvent| {
        let weight = events::value(&event).parse().unwrap_or(method.weight);
        LabAction::Method(Method { weight, ..method })
    });
    let verdict = verdict(runners[0].borrow().first_result(), runners[1].borrow().first_result());
    let content = html! {
        <>
            <label>
                { "w = " }<b>{ method.weight.to_string() }</b>
                <input type="range" min="1" max={method.weight.max(Weight(500)).to_string()} step="0.05" value={method.weight.to_string()} {oninput} />
            </label>
            <p role="status">{ verdict }</p>
        </>
    };
    card("Weight", "lab-weight", content)
}

/// How the search with the `chosen` weight ends, beside the `plain` one with the weight 1.
fn verdict(chosen: Option<&RaceEntry>, plain: Option<&RaceEntry>) -> String {
    let Some(chosen) = chosen else { return "Searching…".into() };
    let Some(length) = chosen.length else {
        return format!("With this weight the search runs {}.", chosen.outcome);
    };
    let (found, work) = (moves(length), grouped(chosen.counts.expanded));
    match plain.map(|plain| (plain.length, grouped(plain.counts.expanded))) {
        None => format!("It finds {found} and expands {work} nodes. Plain A* is still searching…"),
        Some((None, _)) => {
            format!("It finds {found} and expands {work} nodes. Plain A* can't finish.")
        }
        Some((Some(other), usual)) if chosen.method.heuristic == Heuristic::Own => format!(
            "It finds {found} and expands {work} nodes. Plain A* finds {} and expands {usual}.",
            moves(other)
        ),
        Some((Some(minimum), usual)) if minimum == length => {
            format!("It finds {found}, the minimum. It expands {work} nodes, and plain A* {usual}.")
        }
        Some((Some(minimum), usual)) => format!(
            "It finds {found}, {} more than the minimum. It expands {work} nodes, and plain A* {usual}.",
            length - minimum
        ),
    }
}
