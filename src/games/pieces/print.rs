//! A set on one sheet of paper, to cut out.

use ninefold_core::pieces::{Board, shuffled};
use ninefold_core::{Random, Size};
use ninefold_language::t;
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
    let label = t!("pieces-print-sheet", board = board.to_string());
    html! {
        <Dialog key="sheet" title={t!("pieces-print-title")} class="printed cut-sheet" {onclose}>
            <p>{ t!("pieces-print-rules", rows, cols) }</p>
            { draw_board(&board, label, |_| String::new()) }
            <footer>
                <Button label={t!("pieces-print")} icon={Icon::Print} kind={ButtonStyle::Primary} onclick={print} />
            </footer>
        </Dialog>
    }
}
