//! The search part: one method step by step, and several in a race.

mod controls;
mod export;
mod layout;
mod messages;
mod node_details;
mod node_diagram;
mod problem;
mod pseudocode;
mod question_links;
mod race;
mod race_runner;
mod stepper;
mod weight_slider;

use ninefold_app::controls::{Alert, Note};
use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use yew::prelude::*;

use super::context::use_lab;
use super::own_heuristic;
use super::retained::use_retained;
use problem::SearchProblem;

#[derive(PartialEq, Properties)]
pub(super) struct SearchPartProps {
    pub puzzle: Sliding,
}

#[component]
pub(super) fn SearchPart(SearchPartProps { puzzle }: &SearchPartProps) -> Html {
    let lab = use_lab();
    let own = use_retained((), own_heuristic::kept).borrow().clone();
    let problem = use_memo(puzzle.clone(), |puzzle| SearchProblem { puzzle: puzzle.clone(), own });
    if let Some(reason) = puzzle.why_unsolvable() {
        return html! { <Alert problem={Refusal::new(reason)} /> };
    }
    let checked = lab.method.clone().map(Option::unwrap_or_default).and_then(|method| {
        problem.search(method)?;
        Ok(method)
    });
    let method = checked.clone().unwrap_or_default();
    let fault = checked
        .err()
        .map(|fault| Refusal::new(format!("{fault} A* with Manhattan distance is shown instead.")));
    let absence = problem.why_not_own().filter(|_| problem.own.is_some() && fault.is_none());
    html! {
        <>
            <Alert problem={fault} />
            if let (Some(text), false) = (absence, lab.is_presenting) { <Note {text} /> }
            <stepper::SearchStepper problem={problem.clone()} {method} />
            if !lab.is_presenting {
                <race::Race problem={problem.clone()} {method} />
                if !lab.is_embedded { <question_links::QuestionLinks {problem} {method} /> }
            }
        </>
    }
}
