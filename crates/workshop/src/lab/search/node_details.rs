//! One node's board, with its heuristic's value tile by tile.

use std::rc::Rc;

use ninefold_app::board::{Board, Input};
use ninefold_app::controls::Note;
use ninefold_app::games::quiz::boards::with_terms;
use ninefold_core::sliding::GAP;
use ninefold_core::sliding::textbook::{Heuristic, HeuristicTerm, Method};
use ninefold_solve::sliding::lab::TreeNode;
use yew::prelude::*;

use super::messages;
use super::problem::SearchProblem;
use crate::lab::widgets::{card, table};

#[derive(PartialEq, Properties)]
pub(super) struct NodeDetailsProps {
    pub problem: Rc<SearchProblem>,
    pub method: Method,
    pub node: TreeNode,
    pub terms: Vec<HeuristicTerm>,
}

#[component]
pub(super) fn NodeDetails(
    NodeDetailsProps { problem, method, node, terms }: &NodeDetailsProps,
) -> Html {
    // The tile that was pointed at last: those that share a term with it are picked out.
    let pointed = use_state_eq(|| GAP);
    let shared = || terms.iter().filter(|term| term.tiles.len() > 1);
    let grid =
        with_terms(&node.tiles, problem.puzzle.target(), terms, |it| it.tiles.contains(&pointed));
    let tiles = node.tiles.clone();
    let oninput = move |input| {
        if let Input::Cursor(cell) | Input::Activate(cell) = input {
            pointed.set(tiles[cell]);
        }
    };
    // The shared terms come first, since the board shows the others too.
    let own = terms.iter().filter(|term| term.tiles.len() == 1 && term.moves > 0);
    let rows = shared().chain(own).map(|term| {
        let tiles: Vec<String> = term.tiles.iter().map(u8::to_string).collect();
        vec![tiles.join(" "), messages::term_reason(term.reason), format!("+{}", term.moves)]
    });
    let content = html! {
        <>
            <Note text={messages::node(node, method) + "."} />
            <div class="lab-board">
                <Board {grid} label="The node's board" class="sliding" {oninput} />
            </div>
            <div>
                if let Some(heuristic) = method.guide() {
                    <h3>{ format!("{}: h = {}", heuristic.title(), node.h) }</h3>
                    if heuristic == Heuristic::Own {
                        <Note text="This is what your function returned for the board, to six decimals." />
                    } else {
                        { table("What h adds up", &["Tiles", "Why", "Adds"], rows) }
                    }
                } else {
                    <Note text="With no heuristic, it knows only how far it has come." />
                }
            </div>
        </>
    };
    card("This node", "lab-node", content)
}
