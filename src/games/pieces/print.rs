//! A set on one sheet of paper, to cut out.

use ninefold_core::pieces::{Board, shuffled};
use ninefold_core::{Random, Size};
use yew::prelude::*;

use super::art::draw_board;
use crate::browser::dom;
use crate::controls::{Button, ButtonStyle, Dialog, Icon};

/// The sheet, which is all that prints while its dialog is open.
pub fn sheet(set: &Board, onclose: Callback<()>) -> Html {
    // However far the player has come, the sheet gives nothing away.
    let board = shuffled(set, &mut Random::from_seed("sheet"));
    let print = |()| dom::print();
    let Size { rows, cols } = set.size();
    let rules = format!(
        "Cut along the dashed lines. Then lay the pieces out as {rows} rows of {cols}, so that \
         every seam joins the top and the bottom of one picture."
    );
    html! {
        <Dialog key="sheet" title="Print to cut out" class="printed cut-sheet" {onclose}>
            <p>{ rules }</p>
            { draw_board(&board, format!("The pieces {board}"), |_| String::new()) }
            <footer>
                <Button label="Print" icon={Icon::Print} kind={ButtonStyle::Primary} onclick={print} />
            </footer>
        </Dialog>
    }
}
