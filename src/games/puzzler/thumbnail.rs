use ninefold_core::puzzler::{EMPTY, Puzzler};
use yew::prelude::*;

use super::palette::Palette;
use crate::components::{Dab, Shape, sketch};

pub fn thumbnail(start: &Puzzler, now: &Puzzler) -> Html {
    let palette = Palette::of(start);
    sketch(now.board().size(), Shape::Round, &|cell| match now.board().cells()[cell] {
        EMPTY => Dab::plain(""),
        letter => Dab::plain(format!("var(--marble-{})", palette.color(letter))),
    })
}
