//! One search, step by step.

use ninefold_app::browser::files;
use ninefold_app::controls::{Button, ButtonStyle, Icon, Note};
use ninefold_app::games::quiz::messages::method as name_of;
use ninefold_core::sliding::textbook::Strategy;
use ninefold_solve::sliding::lab::{TextbookSearch, TreeNode};
use ninefold_solve::{Flow, SLICE};
use yew::prelude::*;

use super::layout::{self, PlacedNode};
use super::node_details::NodeDetails;
use super::node_diagram::{self, NodeDiagram};
use super::problem::SearchProps;
use super::weight_slider::WeightSlider;
use super::{controls, export, messages, pseudocode};
use crate::lab::context::{dispatching, use_lab};
use crate::lab::control_panel::ControlPanel;
use crate::lab::link::LabAction;
use crate::lab::playback::use_playback;
use crate::lab::stepping::Steppable;
use crate::lab::widgets::{Figure, card, counted, grouped};

/// How many nodes of the frontier are drawn, and how many on a projector.
const FRONTIER_SHOWN: usize = 16;
const FRONTIER_PRESENTED: usize = 8;
/// How many nodes of the path are.
const PATH_SHOWN: usize = 120;
/// A tree of up to this many nodes is drawn whole.
const TREE_SHOWN: usize = 64;

impl Steppable for TextbookSearch {
    fn steps(&self) -> u64 {
        self.counts().steps
    }

    fn work(&mut self, last: u64, _may_pause: bool) -> Flow {
        self.run_to(last, SLICE)
    }

    fn has_ended(&self) -> bool {
        self.has_ended()
    }
}

#[component]
pub(super) fn SearchStepper(SearchProps { problem, method }: &SearchProps) -> Html {
    let (lab, method, start) = (use_lab(), *method, problem.clone());
    let is_presenting = lab.is_presenting;
    let playback = use_playback((problem.clone(), method), move || {
        start.search(method).expect("the method was checked")
    });
    let search = playback.algorithm();
    let counts = search.counts();

    // A node that was picked stays so until the search moves on.
    let moment = (method, counts.steps);
    let picked = use_state(|| None::<(_, TreeNode)>);
    let latest = search.goal().or(search.current()).or_else(|| search.frontier().next());
    let selected = (*picked).clone().filter(|(then, _)| *then == moment).map(|(_, node)| node);
    let selected = selected.or(latest.clone());
    let onselect = Callback::from(move |node| picked.set(Some((moment, node))));
    let size = problem.puzzle.board().size();
    let draw = |label: &'static str, placed: Vec<PlacedNode>| {
        let selected = selected.as_ref().map(|node| node.id);
        html! { <NodeDiagram {label} {placed} {size} {method} {selected} onselect={&onselect} /> }
    };

    let tree = layout::tree(&search, TREE_SHOWN);
    let tree_note = messages::tree_note(tree.len(), &search, &method);
    let exporting = |label: &'static str, format: export::ExportFormat| {
        let state = playback.clone();
        let onclick = move |()| {
            let text =
                (format.write)(&layout::tree(&state.algorithm(), export::WHOLE), size, &method);
            files::download(format.file, format.media_type, text.as_bytes());
        };
        html! { <Button {label} icon={Icon::Download} kind={ButtonStyle::Small} {onclick} /> }
    };
    let tree = html! {
        <>
            { draw("Tree", tree) }
            { node_diagram::legend(&method) }
            if !is_presenting {
                <Note text={tree_note} />
                <div class="row">
                    { exporting("Download SVG", export::SVG) }
                    { exporting("Download Graphviz", export::GRAPHVIZ) }
                </div>
            }
        </>
    };
    let most = if is_presenting { FRONTIER_PRESENTED } else { FRONTIER_SHOWN };
    let frontier = layout::row(search.frontier().take(most));
    let frontier_note = messages::frontier_note(frontier.len(), counts.frontier, &method);
    let frontier = html! { <><Note text={frontier_note} />{ draw("Waiting nodes", frontier) }</> };
    let path = search.goal().filter(|_| !is_presenting).map(|goal| {
        let path = layout::row(search.path(goal.id, PATH_SHOWN).into_iter());
        let path_note =
            format!("The last {PATH_SHOWN} of its {} positions.", grouped(goal.g as u64 + 1));
        let content = html! {
            <>{ draw("Path", path) }if goal.g >= PATH_SHOWN { <Note text={path_note} /> }</>
        };
        card("The path found", "", content)
    });
    let onmethod = dispatching(&lab, LabAction::Method);
    html! {
        <>
            <ControlPanel
                title={name_of(&method)}
                choices={controls::main(method, &problem.heuristics(), &onmethod)}
                controls={playback.controls.clone()}
                figures={figures(&search)}
                status={messages::last_step(&search, &method)}
                is_busy={playback.is_busy()}
            >
                { controls::conventions(method, &onmethod) }
            </ControlPanel>
            <div class="lab-columns">
                { card("Search tree", "lab-tree", tree) }
                <div class="lab-stack">
                    if method.strategy == Strategy::WeightedAStar { <WeightSlider {problem} {method} /> }
                    { card("Pseudocode", "lab-code", pseudocode::draw(&search, &method)) }
                </div>
            </div>
            { card("Frontier", "lab-frontier", frontier) }
            { for path }
            if let (Some(node), false) = (selected.clone(), is_presenting) {
                <NodeDetails {problem} {method} terms={search.explain(&node)} {node} />
            }
        </>
    }
}

fn figures(search: &TextbookSearch) -> Vec<Figure> {
    let counts = search.counts();
    let figures = [
        ("Step", counts.steps),
        ("Expanded", counts.expanded),
        ("Generated", counts.generated),
        ("Frontier", counts.frontier as u64),
    ];
    let limit = search.limit().map(|limit| ("Limit", format!("{limit:.2}")));
    counted(figures).into_iter().chain(limit).collect()
}
