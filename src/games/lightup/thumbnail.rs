use ninefold_core::lightup::{Board, Field, Lighting};
use yew::prelude::*;

use crate::components::{Dab, Shape, sketch};
use crate::view::Preview;

const WALL: &str = "#11151f";

pub fn thumbnail(board: &Board) -> Html {
    let lighting = Lighting::of(board);
    sketch(board.size(), Shape::Square, &|cell| match board.fields()[cell] {
        Field::Block => Dab::plain(WALL),
        Field::Clue(number) => Dab::lettered(WALL, number.to_string(), "#fff"),
        Field::Light => Dab::plain("#f2a516"),
        Field::Empty if lighting.is_dark(cell) => Dab::plain("#cdd4e3"),
        Field::Empty => Dab::plain("#ffe9a6"),
    })
}

pub fn preview(draft: &str) -> Option<Preview> {
    let board: Board = draft.parse().ok()?;
    let blocks = board.fields().iter().filter(|field| field.is_block()).count();
    let progress = format!("{}, {}", board.size(), crate::words::count(blocks, "block", "blocks"));
    Some(Preview { thumbnail: thumbnail(&board), board: board.to_string(), progress })
}
