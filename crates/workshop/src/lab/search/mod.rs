//! The search part: one method step by step, and several in a race.

mod explanation;
mod layout;
mod nodes;
mod race;
mod words;

use std::rc::Rc;

use ninefold_app::components::{Alert, Choice, Note, Select};
use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::lab::{Algorithm, Fate, Heuristic, Node, Search};
use ninefold_solve::{Flow, SLICE};
use yew::prelude::*;

use super::link::Method;
use super::playback::{Machine, use_playback};
use super::widgets::{card, figures, grouped};
use explanation::Explanation;
use nodes::Nodes;

/// How many nodes of the frontier, and of the path, are drawn.
const FRONTIER_SHOWN: usize = 16;
const PATH_SHOWN: usize = 120;

impl Machine for Search {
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

#[derive(PartialEq, Properties)]
pub(super) struct SearchesProps {
    pub puzzle: Sliding,
    /// The method that the link asks for, or why it can't be read.
    pub asked: Result<Method, Refusal>,
    pub onmethod: Callback<Method>,
}

#[component]
pub(super) fn Searches(SearchesProps { puzzle, asked, onmethod }: &SearchesProps) -> Html {
    let puzzle = use_memo(puzzle.clone(), Sliding::clone);
    if let Some(reason) = puzzle.why_unsolvable() {
        return html! { <Alert problem={Refusal::new(reason)} /> };
    }
    let checked = asked.clone().and_then(|method| {
        Search::new(&puzzle, method.algorithm, method.heuristic)?;
        Ok(method)
    });
    let method = checked.clone().unwrap_or_default();
    let problem = checked
        .err()
        .map(|fault| Refusal::new(format!("{fault} A* with Manhattan distance is shown instead.")));
    html! {
        <>
            <Alert {problem} />
            <Walk puzzle={puzzle.clone()} {method} {onmethod} />
            <race::Race {puzzle} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WalkProps {
    puzzle: Rc<Sliding>,
    method: Method,
    onmethod: Callback<Method>,
}

#[component]
fn Walk(props: &WalkProps) -> Html {
    let Method { algorithm, heuristic } = props.method;
    let puzzle = props.puzzle.clone();
    let playback = use_playback(props.method, move || {
        Search::new(&puzzle, algorithm, heuristic).expect("the method was checked")
    });
    let search = playback.machine();
    let counts = search.counts();

    // A node that was picked stays so until the search moves on.
    let moment = (algorithm, heuristic, counts.steps);
    let picked = use_state(|| None::<(_, Node)>);
    let current = search.current().or_else(|| search.frontier().next());
    let selected = (*picked).clone().filter(|(then, _)| *then == moment).map(|(_, node)| node);
    let selected = selected.or(current.clone());
    let onselect = Callback::from(move |node| picked.set(Some((moment, node))));
    let draw = |label: &'static str, placed: Vec<layout::Placed>| {
        let (puzzle, selected) = (props.puzzle.clone(), selected.as_ref().map(|node| node.id));
        let is_informed = algorithm.is_informed();
        html! { <Nodes {label} {placed} {puzzle} {is_informed} {selected} onselect={&onselect} /> }
    };

    let tree = current.as_ref().map(|node| layout::tree(&search, node)).unwrap_or_default();
    let tree_note = words::tree_note(tree.len(), &search, algorithm);
    let frontier = layout::row(search.frontier().take(FRONTIER_SHOWN));
    let frontier_note = words::frontier_note(frontier.len(), counts.frontier, algorithm);
    let path = current.filter(|node| node.fate == Fate::Goal).map(|goal| {
        let path = layout::row(search.path(goal.id, PATH_SHOWN).into_iter());
        let path_note =
            format!("The last {PATH_SHOWN} of its {} positions.", grouped(goal.g as u64 + 1));
        let content = html! {
            <>{ draw("Path", path) }if goal.g >= PATH_SHOWN { <Note text={path_note} /> }</>
        };
        card("The path found", "", content)
    });
    let mut numbers = vec![
        ("Step", counts.steps),
        ("Expanded", counts.expanded),
        ("Generated", counts.generated),
        ("Frontier", counts.frontier as u64),
    ];
    numbers.extend(search.limit().map(|limit| ("Limit", limit as u64)));
    html! {
        <>
            <section class="card lab-desk" aria-label="Controls">
                <div class="lab-controls">{ choices(props) }{ playback.controls.clone() }</div>
                { figures(&numbers) }
                { playback.status(words::last_step(&search, algorithm)) }
            </section>
            <div class="lab-columns">
                { card("Search tree", "lab-tree", html! {
                    <>
                        { draw("Tree", tree) }
                        { nodes::legend(algorithm) }
                        <Note text={tree_note} />
                    </>
                }) }
                if let Some(node) = selected.clone() {
                    <Explanation
                        puzzle={props.puzzle.clone()}
                        heuristic={algorithm.is_informed().then_some(heuristic)}
                        terms={search.explain(&node)}
                        {node}
                    />
                }
            </div>
            { path.unwrap_or_default() }
            { card("Frontier", "", html! {
                <>{ draw("Waiting nodes", frontier) }<Note text={frontier_note} /></>
            }) }
        </>
    }
}

fn choices(WalkProps { method, onmethod, .. }: &WalkProps) -> Html {
    let mut algorithms = Choice::new("algorithm", "Algorithm");
    for (name, algorithm) in Algorithm::NAMED {
        algorithms = algorithms.or(name, algorithm.title(), Method { algorithm, ..*method });
    }
    let mut heuristics = Choice::new("heuristic", "Heuristic");
    if method.algorithm.is_informed() {
        for (name, heuristic) in Heuristic::NAMED {
            heuristics = heuristics.or(name, heuristic.title(), Method { heuristic, ..*method });
        }
    } else {
        heuristics = heuristics.or(method.heuristic.name(), "None", *method);
    }
    html! {
        <>
            <Select ..algorithms.selecting(method).calling(onmethod) />
            <Select ..heuristics.selecting(method).calling(onmethod) />
        </>
    }
}
