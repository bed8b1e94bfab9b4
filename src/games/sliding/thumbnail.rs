use ninefold_core::sliding::{Board, GAP, Sliding};
use yew::prelude::*;

use crate::board::{CellShape, SketchCell, sketch};

/// The board that is to be reached.
pub fn goal(puzzle: &Sliding) -> Html {
    html! { <span aria-hidden="true">{ small(puzzle.target(), puzzle.target()) }</span> }
}

/// A small picture of `board`, in which the tiles that stand as in `goal` are coloured.
pub fn small(board: &Board, goal: &Board) -> Html {
    sketch(board.size(), CellShape::Square, &|cell| match board.tiles()[cell] {
        GAP => SketchCell::plain(""),
        tile if tile == goal.tiles()[cell] => {
            SketchCell::lettered("#15827b", tile.to_string(), "#fff")
        }
        tile => SketchCell::lettered("#f8f2e4", tile.to_string(), "#2b3534"),
    })
}
