//! The rules in pictures.

use ninefold_core::pieces::Board;
use ninefold_language::id;
use yew::prelude::*;

use super::art::{draw_piece, draw_seams};
use crate::controls::{Glyph, Icon};
use crate::view::RulePicture;

pub static PICTURES: [RulePicture; 3] = [
    RulePicture {
        caption: id!("pieces-rule-join"),
        draw: || pieces("B1G2O1S2 B1B1B1S1/O2B1S1G1 B2B2B2B2", "close-up", Html::default()),
    },
    RulePicture {
        caption: id!("pieces-rule-move"),
        draw: || {
            let arrow = html! { <i><Glyph icon={Icon::Own("turn-right")} /></i> };
            pieces("B1B2G2S1 O1O2G2B1/G1O1G2S2 O1S1O2G1", "", arrow)
        },
    },
    RulePicture {
        caption: id!("pieces-rule-match"),
        draw: || pieces("B1B2G2S1 O1O2G2B1/G1O1G2S2 G1O1S1O2", "", Html::default()),
    },
];

/// A 2×2 `board` with its seams, and with `badge` on its last piece.
fn pieces(board: &str, class: &'static str, badge: Html) -> Html {
    let board: Board = board.parse().expect("a test draws each picture");
    html! {
        <div class="piece-rule" dir="ltr">
            <div {class}>
                { for board.pieces().iter().copied().map(draw_piece) }
                { draw_seams(&board) }
                { badge }
            </div>
        </div>
    }
}
