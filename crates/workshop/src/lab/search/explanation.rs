//! One node's board, with its heuristic's value tile by tile.

use std::rc::Rc;

use ninefold_app::components::{Board, Face, Grid, Input, Note};
use ninefold_core::sliding::{GAP, Sliding};
use ninefold_solve::sliding::lab::{Heuristic, Node, Term};
use yew::prelude::*;

use super::words;
use crate::lab::widgets::{card, table};

#[derive(PartialEq, Properties)]
pub(super) struct ExplanationProps {
    pub puzzle: Rc<Sliding>,
    pub heuristic: Option<Heuristic>,
    pub node: Node,
    pub terms: Vec<Term>,
}

#[component]
pub(super) fn Explanation(
    ExplanationProps { puzzle, heuristic, node, terms }: &ExplanationProps,
) -> Html {
    // The tile that was pointed at last: those that share a term with it are picked out.
    let pointed = use_state_eq(|| GAP);
    let shared = || terms.iter().filter(|term| term.tiles.len() > 1);
    let grid = Grid::new(puzzle.board().size(), |cell| {
        let tile = node.tiles[cell];
        if tile == GAP {
            return Face::new("Gap", "gap");
        }
        let own = terms.iter().find(|term| term.tiles == [tile]).filter(|term| term.moves > 0);
        let is_home = puzzle.target().tiles()[cell] == tile;
        let is_mate =
            shared().any(|term| term.tiles.contains(&tile) && term.tiles.contains(&pointed));
        let label = match own {
            Some(term) => format!("Tile {tile}, adds {}: {}", term.moves, term.reason),
            None if is_home => format!("Tile {tile}, in place"),
            None => format!("Tile {tile}"),
        };
        let class = classes!("tile", is_home.then_some("home"), is_mate.then_some("mate"));
        let badge =
            own.map(|term| html! { <span class="lab-chip">{ format!("+{}", term.moves) }</span> });
        let content = html! { <><b>{ tile }</b>{ badge.unwrap_or_default() }</> };
        Face { content, ..Face::new(label, class.to_string()) }
    });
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
        vec![tiles.join(" "), term.reason.clone(), format!("+{}", term.moves)]
    });
    let costs = words::costs(node, heuristic.is_some());
    let summary = format!("{costs}: {}, {}.", words::origin(node), words::fate(node.fate));
    let content = html! {
        <>
            <Note text={summary} />
            <div class="lab-board">
                <Board {grid} label="The node's board" class="sliding" {oninput} />
            </div>
            if let Some(heuristic) = heuristic {
                <h3>{ format!("{}: h = {}", heuristic.title(), node.h) }</h3>
                { table("What h adds up", &["Tiles", "Why", "Adds"], rows) }
            } else {
                <Note text="With no heuristic, it knows only how far it has come." />
            }
        </>
    };
    card("This node", "lab-node", content)
}
