//! The search part: one method or two step by step, and several in a race.

mod controls;
mod export;
mod layout;
mod lockstep;
mod messages;
mod node_details;
mod node_diagram;
mod overview;
mod problem;
mod pseudocode;
mod question_links;
mod race;
mod race_runner;
mod search_view;
mod side_by_side;
mod single;
mod stepper;
mod weight_slider;

use ninefold_app::controls::{Alert, Note};
use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::{Method, Strategy};
use ninefold_language::Words;
use yew::prelude::*;

use super::context::use_lab;
use super::own_heuristic;
use super::retained::use_retained;
use super::unusable_board::UnusableBoard;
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
        return html! { <UnusableBoard problem={reason.refusal()} /> };
    }
    let checked = |method: Method| problem.search(method).map(|_| method);
    let mut faults = Vec::new();
    let first = lab.method.clone().and_then(|method| checked(method.unwrap_or_default()));
    let method = first.unwrap_or_else(|fault| {
        faults.push(format!("{fault} A* with Manhattan distance is shown instead."));
        Method::default()
    });
    // Both searches follow the first one's conventions.
    let Method { order, ties, test, .. } = method;
    let versus = lab.versus.clone().transpose().map(|versus| {
        versus.and_then(|it| checked(Method { order, ties, test, ..it })).unwrap_or_else(|fault| {
            faults.push(format!("{fault} The second search is breadth-first instead."));
            Method { strategy: Strategy::BreadthFirst, ..method }
        })
    });
    let methods: Vec<Method> = [method].into_iter().chain(versus).collect();
    let absence = problem.why_not_own().filter(|_| problem.own.is_some() && faults.is_empty());
    html! {
        <>
            <Alert problem={(!faults.is_empty()).then(|| Refusal::new(faults.join(" ")))} />
            if let (Some(text), false) = (absence, lab.is_presenting) { <Note {text} /> }
            <stepper::SearchStepper problem={problem.clone()} {methods} />
            if !lab.is_presenting {
                <race::Race problem={problem.clone()} {method} />
                if !lab.is_embedded { <question_links::QuestionLinks {problem} {method} /> }
            }
        </>
    }
}
