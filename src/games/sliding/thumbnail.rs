use ninefold_core::sliding::{GAP, Sliding};
use yew::prelude::*;

use crate::components::{Dab, Shape, sketch};

pub fn thumbnail(puzzle: &Sliding) -> Html {
    let (tiles, goal) = (puzzle.board().tiles(), puzzle.target().tiles());
    sketch(puzzle.board().size(), Shape::Square, &|cell| match tiles[cell] {
        GAP => Dab::plain(""),
        tile if tile == goal[cell] => Dab::lettered("#15827b", tile.to_string(), "#fff"),
        tile => Dab::lettered("#f8f2e4", tile.to_string(), "#2b3534"),
    })
}
