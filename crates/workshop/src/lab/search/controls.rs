//! The choice of the method, and of how it is shown.

use ninefold_app::controls::{Button, ButtonStyle, Choice, Select, Selects, lists};
use ninefold_app::games::quiz::choices;
use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use yew::prelude::*;

use crate::lab::context::{LabHandle, dispatching, use_lab};
use crate::lab::link::{LabAction, TreeView};
use crate::lab::retained::use_retained_state;
use crate::lab::widgets::ontoggle;

/// The highest limit on offer: no 8-Puzzle needs more moves.
const DEEPEST: usize = 31;

/// The algorithm, and what guides or limits it.
pub(super) fn method(method: Method, offered: &[Heuristic]) -> Vec<Choice<Method>> {
    let second = match method.guide() {
        Some(_) => choices::heuristics(method, offered),
        None if method.strategy == Strategy::DepthLimited => choices::limits(method, DEEPEST),
        None => Choice::new("heuristic", "Heuristic").or(method.heuristic.name(), "None", method),
    };
    vec![choices::algorithms(method), second]
}

/// The same for one of two searches, where no slider gives the weight.
pub(super) fn side(now: Method, offered: &[Heuristic], is_second: bool) -> Vec<Choice<Method>> {
    let mut all = method(now, offered);
    all.extend((now.strategy == Strategy::WeightedAStar).then(|| choices::weights(now)));
    let guide = match now.strategy {
        Strategy::DepthLimited => ("versus-limit", "Second depth limit"),
        _ => ("versus-heuristic", "Second heuristic"),
    };
    let names = [("versus", "Second algorithm"), guide, ("versus-weight", "Second weight")];
    let named = |(choice, (id, label)): (Choice<Method>, _)| choice.renamed(id, label);
    if is_second { all.into_iter().zip(names).map(named).collect() } else { all }
}

pub(super) fn selects(all: Vec<Choice<Method>>, onmethod: &Callback<Method>) -> Html {
    let select = |(index, choice): (usize, Choice<Method>)| html! { <Select key={index} ..choice.calling(onmethod) /> };
    all.into_iter().enumerate().map(select).collect()
}

/// The buttons for the three views. `methods` are those that are shown.
pub(super) fn views(lab: &LabHandle, methods: &[Method]) -> Html {
    let (first, is_single) = (methods[0], methods.len() == 1);
    let strategy =
        if first.strategy.is_informed() { Strategy::BreadthFirst } else { Strategy::AStar };
    let versus = methods.get(1).copied().unwrap_or(Method { strategy, ..first });
    let button = |label: &'static str, pressed: bool, onclick: Callback<()>| {
        html! { <Button {label} kind={ButtonStyle::Small} {pressed} {onclick} /> }
    };
    let view = |label, view| {
        button(
            label,
            is_single && lab.view == view,
            dispatching(lab, move |()| LabAction::View(view)),
        )
    };
    html! {
        <div class="lab-views" role="group" aria-label="View">
            { view("Boards", TreeView::Boards) }
            { view("Whole tree", TreeView::Whole) }
            { button("Side by side", !is_single, dispatching(lab, move |()| LabAction::SideBySide(versus))) }
        </div>
    }
}

#[derive(Clone, Copy, Default)]
struct ConventionsOpen(bool);

#[derive(PartialEq, Properties)]
pub(super) struct ConventionsProps {
    pub method: Method,
}

/// What courses settle in different ways. It stays open until it is closed.
#[component]
pub(super) fn Conventions(&ConventionsProps { method }: &ConventionsProps) -> Html {
    let onmethod = dispatching(&use_lab(), LabAction::Method);
    let (ConventionsOpen(open), onopen) = use_retained_state((), ConventionsOpen::default);
    let all = [choices::orders(method), choices::usual_ties(method), choices::tests(method)];
    html! {
        <details class="lab-conventions" {open} ontoggle={ontoggle(onopen.reform(ConventionsOpen))}>
            <summary>{ format!("Move order, ties and goal test: {}", super::messages::conventions(&method)) }</summary>
            <Selects lists={lists(all, &onmethod)} />
        </details>
    }
}
