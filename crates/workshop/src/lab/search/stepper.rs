//! One search or two, step by step.

use std::rc::Rc;

use ninefold_app::games::quiz::messages::method as name_of;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::sliding::textbook::Method;
use ninefold_solve::sliding::lab::TreeNode;
use yew::prelude::*;

use super::controls::{self, Conventions};
use super::lockstep::Lockstep;
use super::node_details::NodeDetails;
use super::overview::WholeTree;
use super::problem::SearchProblem;
use super::search_view::SearchView;
use super::{messages, side_by_side, single};
use crate::lab::context::{dispatching, use_lab};
use crate::lab::control_panel::ControlPanel;
use crate::lab::link::{LabAction, TreeView};
use crate::lab::playback::use_playback;
use crate::lab::stepping::Steppable;
use crate::lab::widgets::counted;

#[derive(PartialEq, Properties)]
pub(super) struct SearchStepperProps {
    pub problem: Rc<SearchProblem>,
    /// One method or two, which can be used on the problem.
    pub methods: Vec<Method>,
}

#[component]
pub(super) fn SearchStepper(SearchStepperProps { problem, methods }: &SearchStepperProps) -> Html {
    let (lab, method, is_single) = (use_lab(), methods[0], methods.len() == 1);
    let playback = use_playback((problem.clone(), methods.clone()), {
        let (problem, methods) = (problem.clone(), methods.clone());
        move || {
            Lockstep(
                methods.iter().map(|&it| problem.search(it).expect("it was checked")).collect(),
            )
        }
    });
    let all = playback.algorithm();
    let Lockstep(searches) = &*all;

    // A node that was picked stays so until the searches move on.
    let moment = (methods.clone(), all.steps());
    let picking = use_state(|| None::<(_, usize, TreeNode)>);
    let picked = (*picking).clone().filter(|(then, ..)| *then == moment);

    let is_whole = !is_single || lab.view == TreeView::Whole;
    let sizes: Vec<usize> = searches.iter().map(|search| search.remembered()).collect();
    let trees = use_memo((moment.clone(), sizes, is_whole), |_| {
        let shown = searches.iter().filter(|_| is_whole);
        shown.map(|search| PtrEq(Rc::new(WholeTree::of(search)))).collect::<Vec<_>>()
    });
    let view = |side: usize| {
        let (moment, picking) = (moment.clone(), picking.setter());
        SearchView {
            lab: &lab,
            problem,
            playback: &playback,
            side,
            search: &searches[side],
            trees: &trees,
            picked: picked.clone().filter(|(_, its, _)| *its == side).map(|(.., node)| node),
            onselect: Callback::from(move |node| picking.set(Some((moment.clone(), side, node)))),
        }
    };
    let inspected = view(picked.as_ref().map_or(0, |(_, side, _)| *side));

    let (title, choices, figures, status, body) = if is_single {
        let choices = controls::method(method, &problem.heuristics());
        let choices = controls::selects(choices, &dispatching(&lab, LabAction::Method));
        let status = messages::last_step(&searches[0], &method);
        (name_of(&method), choices, single::figures(&searches[0]), status, single::draw(&view(0)))
    } else {
        let status = searches.iter().map(messages::standing).collect::<Vec<_>>().join("\n");
        let body = side_by_side::draw([view(0), view(1)]);
        ("Side by side".into(), Html::default(), counted([("Step", all.steps())]), status, body)
    };
    html! {
        <>
            <ControlPanel
                {title}
                {choices}
                controls={playback.controls.clone()}
                views={controls::views(&lab, methods)}
                {figures}
                {status}
                is_busy={playback.is_busy()}
            />
            { body }
            if !lab.is_presenting {
                <Conventions {method} />
                if is_single { { single::frontier(&inspected) }{ single::path(&inspected) } }
                if let Some(node) = inspected.selected() {
                    <NodeDetails {problem} method={inspected.method()} terms={inspected.search.explain(&node)} {node} />
                }
            }
        </>
    }
}
