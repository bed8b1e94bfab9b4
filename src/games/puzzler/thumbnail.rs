use ninefold_core::puzzler::{EMPTY, Puzzler};
use yew::prelude::*;

use super::palette::Palette;
use crate::board::{CellShape, SketchCell, sketch};

pub fn thumbnail(start: &Puzzler, now: &Puzzler) -> Html {
    let palette = Palette::of(start);
    sketch(now.board().size(), CellShape::Round, &|cell| match now.board().cells()[cell] {
        EMPTY => SketchCell::plain(""),
        letter => SketchCell::plain(format!("var(--marble-{})", palette.color(letter))),
    })
}
