use ninefold_core::lightup::{Board, Field, Lighting};
use ninefold_language::t;
use yew::prelude::*;

use crate::board::{CellShape, SketchCell, sketch};
use crate::view::Preview;

const WALL: &str = "#11151f";

pub fn thumbnail(board: &Board) -> Html {
    let lighting = Lighting::of(board);
    sketch(board.size(), CellShape::Square, &|cell| match board.fields()[cell] {
        Field::Block => SketchCell::plain(WALL),
        Field::Clue(number) => SketchCell::lettered(WALL, number.to_string(), "#fff"),
        Field::Light => SketchCell::plain("#f2a516"),
        Field::Empty if lighting.is_dark(cell) => SketchCell::plain("#cdd4e3"),
        Field::Empty => SketchCell::plain("#ffe9a6"),
    })
}

pub fn preview(draft: &str) -> Option<Preview> {
    let board: Board = draft.parse().ok()?;
    let blocks = board.fields().iter().filter(|field| field.is_block()).count();
    let progress = t!("lightup-draft-facts", size = board.size(), blocks);
    Some(Preview { thumbnail: thumbnail(&board), board: board.to_string(), progress })
}
