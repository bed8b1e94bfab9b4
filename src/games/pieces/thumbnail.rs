use ninefold_core::pieces::Board;
use ninefold_language::t;
use yew::prelude::*;

use super::art::draw_sides;
use super::partial_set::PartialSet;
use crate::view::Preview;

pub fn thumbnail(board: &Board) -> Html {
    draw(&PartialSet::of(board))
}

pub fn preview(stored: &str) -> Option<Preview> {
    let draft = PartialSet::parse(stored);
    let (entered, all) = (draft.fitting().iter().flatten().count(), draft.fitting().len());
    let progress = t!("pieces-draft", size = draft.size, entered, all);
    Some(Preview { thumbnail: draw(&draft), board: draft.text.replace('\n', "/"), progress })
}

fn draw(draft: &PartialSet) -> Html {
    let style = format!("--rows:{};--cols:{}", draft.size.rows, draft.size.cols);
    html! {
        <span class="piece-grid" dir="ltr" ~style={style}>
            { for (0..draft.size.area()).map(|cell| draw_sides(draft.piece(cell))) }
        </span>
    }
}
