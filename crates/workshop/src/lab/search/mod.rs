//! The search part: one method step by step, and several in a race.

mod explanation;
mod layout;
mod nodes;
mod race;
mod words;

use std::rc::Rc;

use ninefold_app::components::{alert, note, select};
use ninefold_app::games::Field;
use ninefold_core::sliding::Sliding;
use ninefold_core::{Params, Refusal};
use ninefold_solve::sliding::lab::{Algorithm, Fate, Heuristic, Node, Search};
use ninefold_solve::{Flow, SLICE};
use yew::prelude::*;

use super::PartProps;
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

/// The method that a link asks for, if it can search `puzzle`.
fn method(puzzle: &Sliding, params: &Params) -> Result<(Algorithm, Heuristic), Refusal> {
    let algorithm = params.choice("algorithm", &Algorithm::NAMED)?.unwrap_or_default();
    let heuristic = params.choice("heuristic", &Heuristic::NAMED)?.unwrap_or_default();
    Search::new(puzzle, algorithm, heuristic).map(|_| (algorithm, heuristic))
}

#[component]
pub(super) fn Searches(props: &PartProps) -> Html {
    let puzzle = use_memo((), |()| props.position.of::<Sliding>().clone());
    if let Some(reason) = puzzle.why_unsolvable() {
        return alert(&reason);
    }
    let asked = method(&puzzle, &props.params);
    let (algorithm, heuristic) = asked.clone().unwrap_or_default();
    html! {
        <>
            if let Err(refusal) = asked {
                { alert(&format!("{refusal} A* with Manhattan distance is shown instead.")) }
            }
            <Walk puzzle={puzzle.clone()} {algorithm} {heuristic} onchange={&props.onchange} />
            <race::Race {puzzle} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WalkProps {
    puzzle: Rc<Sliding>,
    algorithm: Algorithm,
    heuristic: Heuristic,
    onchange: Callback<Params>,
}

#[component]
fn Walk(props: &WalkProps) -> Html {
    let (puzzle, algorithm, heuristic) = (props.puzzle.clone(), props.algorithm, props.heuristic);
    let playback = use_playback(words::method(algorithm, heuristic), move || {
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
            <>{ draw("Path", path) }if goal.g >= PATH_SHOWN { { note(&path_note) } }</>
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
                        { note(&tree_note) }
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
                <>{ draw("Waiting nodes", frontier) }{ note(&frontier_note) }</>
            }) }
        </>
    }
}

fn choices(WalkProps { algorithm, heuristic, onchange, .. }: &WalkProps) -> Html {
    let algorithms = Algorithm::NAMED.map(|(name, algorithm)| (name, algorithm.title()));
    let heuristics = Heuristic::NAMED.map(|(name, heuristic)| (name, heuristic.title()));
    let heuristics =
        if algorithm.is_informed() { &heuristics[..] } else { &[(heuristic.name(), "None")] };
    let chosen =
        Params::new().with("algorithm", algorithm.name()).with("heuristic", heuristic.name());
    let before = chosen.clone();
    let onchange = onchange.reform(move |change| before.clone().and(&change));
    html! {
        <>
            { select(&Field::choice("algorithm", "Algorithm", &algorithms), &chosen, &onchange) }
            { select(&Field::choice("heuristic", "Heuristic", heuristics), &chosen, &onchange) }
        </>
    }
}
