//! A set on one sheet of paper, to cut out.

use ninefold_core::pieces::{Board, shuffled};
use ninefold_core::{Random, Size};
use yew::prelude::*;

use super::art::draw_board;
use crate::components::{Button, Dialog, Icon, Kind};

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub set: Board,
    pub onclose: Callback<()>,
}

/// The sheet, which is all that prints while its dialog is open.
#[component]
pub fn Sheet(SheetProps { set, onclose }: &SheetProps) -> Html {
    // However far the player has come, the sheet gives nothing away.
    let board = shuffled(set, &mut Random::from_seed("sheet"));
    // A sandboxed frame may refuse, and then the browser's own menu still prints.
    let print = |()| drop(gloo::utils::window().print());
    let Size { rows, cols } = set.size();
    let rules = format!(
        "Cut along the dashed lines. Then lay the pieces out as {rows} rows of {cols}, so that \
         every seam joins the top and the bottom of one picture."
    );
    html! {
        <Dialog title="Print to cut out" class="cut-sheet" {onclose}>
            <p>{ rules }</p>
            { draw_board(&board, format!("The pieces {board}"), &|_| String::new()) }
            <footer>
                <Button label="Print" icon={Icon::Print} kind={Kind::Primary} onclick={print} />
            </footer>
        </Dialog>
    }
}
