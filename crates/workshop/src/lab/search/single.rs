//! The cards of a search that is shown by itself.

use ninefold_app::browser::files;
use ninefold_app::controls::{Button, ButtonStyle, Icon, Note};
use ninefold_core::sliding::textbook::Strategy;
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{SearchState, TextbookSearch};
use yew::prelude::*;

use super::search_view::SearchView;
use super::weight_slider::WeightSlider;
use super::{export, layout, messages, node_diagram, pseudocode};
use crate::lab::widgets::{Figure, card, counted, grouped};

/// How many nodes of the frontier are drawn.
const FRONTIER_SHOWN: usize = 16;
/// How many nodes of the path are.
const PATH_SHOWN: usize = 120;
/// A tree of up to this many nodes has all its boards drawn.
const TREE_SHOWN: usize = 64;
/// How many letters wide the frontier is on a projector, where it can't be scrolled.
const FRONTIER_LETTERS: usize = 30;

pub(super) fn figures(search: &TextbookSearch) -> Vec<Figure> {
    let counts = search.counts();
    let mut figures = counted([
        ("Step", counts.steps),
        ("Expanded", counts.expanded),
        ("Generated", counts.generated),
        ("Frontier", counts.frontier as u64),
    ]);
    figures.extend(search.limit().map(|limit| ("Limit", format!("{limit:.2}"))));
    figures
}

/// The tree and the pseudocode. On a projector, also all else that there is room for.
pub(super) fn draw(view: &SearchView) -> Html {
    let (method, is_presenting) = (view.method(), view.lab.is_presenting);
    let weight = html! {
        if method.strategy == Strategy::WeightedAStar { <WeightSlider problem={view.problem} {method} /> }
    };
    html! {
        <div class="lab-columns">
            <div class="lab-stack">
                { card("Search tree", "lab-tree", tree(view)) }
                if is_presenting { { weight.clone() } }
            </div>
            <div class="lab-stack">
                { card("Pseudocode", "lab-code", pseudocode::draw(view.search, &method)) }
                if is_presenting { { frontier(view) } } else { { weight } }
            </div>
        </div>
    }
}

fn tree(view: &SearchView) -> Html {
    let (method, size, is_presenting) = (view.method(), view.size(), view.lab.is_presenting);
    let boards = || {
        let placed = layout::tree(view.search, TREE_SHOWN);
        let note = messages::tree_note(placed.len(), view.search, &method);
        html! {
            <>
                { view.diagram("Tree", placed) }
                { node_diagram::legend(&method) }
                if !is_presenting { <Note text={note} /> }
            </>
        }
    };
    let exporting = |label: &'static str, format: export::ExportFormat| {
        let onclick = view.reading(move |search, ()| {
            let text = (format.write)(&layout::tree(search, export::WHOLE), size, &method);
            files::download(format.file, format.media_type, text.as_bytes());
        });
        html! { <Button {label} icon={Icon::Download} kind={ButtonStyle::Small} {onclick} /> }
    };
    html! {
        <>
            { view.overview().unwrap_or_else(boards) }
            if !is_presenting {
                <div class="row">
                    { exporting("Download SVG", export::SVG) }
                    { exporting("Download Graphviz", export::GRAPHVIZ) }
                </div>
            }
        </>
    }
}

pub(super) fn frontier(view: &SearchView) -> Html {
    let (method, all) = (view.method(), view.search.counts().frontier);
    let mut nodes: Vec<_> = view.search.frontier().take(FRONTIER_SHOWN).collect();
    if view.lab.is_presenting {
        let board = 2 * view.size().cols.clamp(3, node_diagram::LONGEST_SIDE) + 1;
        let caption = node_diagram::longest_caption(nodes.iter().take(4), &method) + 1;
        nodes.truncate((FRONTIER_LETTERS / board.max(caption)).max(1));
    }
    let note = messages::frontier_note(nodes.len(), all, &method);
    let content = html! {
        <><Note text={note} />{ view.diagram("Waiting nodes", layout::row(nodes.into_iter())) }</>
    };
    card("Frontier", "lab-frontier", content)
}

/// The solution, once there is one. Of a long one only the end is drawn.
pub(super) fn path(view: &SearchView) -> Html {
    let Some(goal) = view.search.goal() else { return Html::default() };
    let placed = layout::row(view.search.path(goal.id, PATH_SHOWN).into_iter());
    let note = format!("The last {PATH_SHOWN} of its {} positions.", grouped(goal.g as u64 + 1));
    let onclick = view.reading(|search, ()| {
        if let SearchState::Solved { moves, .. } = search.finding() {
            let tiles: Vec<String> = moves.iter().map(u8::to_string).collect();
            files::download("moves.txt", "text/plain", (tiles.join(" ") + "\n").as_bytes());
        }
    });
    let content = html! {
        <>
            { view.diagram("Path", placed) }
            if goal.g >= PATH_SHOWN {
                <div class="row">
                    <Note text={note} />
                    <Button label="Download all moves" icon={Icon::Download} kind={ButtonStyle::Small} {onclick} />
                </div>
            }
        </>
    };
    card("The path found", "", content)
}
