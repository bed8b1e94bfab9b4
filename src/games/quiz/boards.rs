//! Sliding boards as a search shows them: small, or with a heuristic's terms.

use ninefold_core::Size;
use ninefold_core::sliding::textbook::{HeuristicTerm, TermReason};
use ninefold_core::sliding::{Board, GAP};
use ninefold_language::{series, t};
use yew::prelude::*;

use super::messages::distance;
use crate::board::{Face, Grid};

/// A small picture of `tiles`, in which the one that `moved` stands out. Screen readers skip it.
pub fn miniature(size: Size, tiles: &[u8], moved: Option<u8>) -> Html {
    let class = |tile| match tile {
        GAP => "gap",
        _ if Some(tile) == moved => "moved",
        _ => "",
    };
    html! {
        <span class="node-board" dir="ltr" ~style={format!("--cols:{}", size.cols)} aria-hidden="true">
            for &tile in tiles { <i class={class(tile)}>if tile != GAP { { tile } }</i> }
        </span>
    }
}

/// `board` as it is read aloud: `1 2 3, 4 gap 5, 6 7 8`.
pub(crate) fn spoken(board: &Board) -> String {
    let word =
        |&tile: &u8| if tile == GAP { t!("question-spoken-gap").into() } else { tile.to_string() };
    let row = |tiles: &[u8]| tiles.iter().map(word).collect::<Vec<_>>().join(" ");
    series(board.tiles().chunks(board.size().cols).map(row))
}

/// A small picture of `board` under its `name`.
pub fn captioned(board: &Board, name: &str) -> Html {
    html! {
        <span class="captioned" role="img" aria-label={t!("question-captioned", name, tiles = spoken(board))}>
            <span>{ name }</span>
            { miniature(board.size(), board.tiles(), None) }
        </span>
    }
}

/// A grid for a board with the class `sliding`, on which each tile shows its own term. Tiles that
/// share a term that `is_marked` are picked out.
pub fn with_terms(
    tiles: &[u8],
    target: &Board,
    terms: &[HeuristicTerm],
    is_marked: impl Fn(&HeuristicTerm) -> bool,
) -> Grid {
    Grid::new(target.size(), |cell| {
        let tile = tiles[cell];
        if tile == GAP {
            return Face::new(t!("question-gap"), "gap");
        }
        let own = terms.iter().find(|term| term.tiles == [tile] && term.moves > 0);
        let is_home = target.tiles()[cell] == tile;
        let is_shared = |term: &&HeuristicTerm| term.tiles.len() > 1 && term.tiles.contains(&tile);
        let is_mate = terms.iter().filter(is_shared).any(&is_marked);
        let label = match own {
            Some(&HeuristicTerm { moves, reason: TermReason::Away { rows, cols }, .. }) => {
                t!("question-tile-away", tile, moves, distance = distance(rows, cols))
            }
            Some(term) => t!("question-tile-misplaced", tile, moves = term.moves),
            None if is_home => t!("question-tile-home", tile),
            None => t!("question-tile", tile),
        };
        let class = classes!("tile", is_home.then_some("home"), is_mate.then_some("mate"));
        let content = html! {
            <><b>{ tile }</b>if let Some(term) = own { { chip(format!("+{}", term.moves)) } }</>
        };
        Face { content, ..Face::new(label, class.to_string()) }
    })
}

/// A short text in the corner of a cell, whose name must say the same in words.
pub fn chip(text: String) -> Html {
    html! { <span class="lab-chip" data-text={text} /> }
}
