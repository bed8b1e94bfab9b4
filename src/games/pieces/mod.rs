//! Nine Pieces.

mod art;
mod draft;
mod editor;
mod findings;
mod hand;
mod sheet;
mod sides;
mod stage;
mod words;

use ninefold_core::pieces::{self, Deal, Pieces, SIDES};
use ninefold_core::{Params, Size};
use yew::prelude::*;

use super::{Advice, Field, Tool, View};
use editor::Editor;
use stage::PiecesStage;

pub use art::draw_piece;
pub use words::describe_piece;

/// The look and controls of Nine Pieces.
pub static VIEW: View = View {
    how_to_play: "Each side of a piece shows the top or the bottom half of a picture. Swap and \
                  turn the pieces until every seam joins the two halves of one picture. The rim \
                  doesn't matter, and nor does which way up the whole board is.",
    controls: &[
        ("Drag, or tap two pieces", "swap them"),
        ("Right click", "turn a piece right, or left with Shift"),
        ("Arrow keys", "move the cursor"),
        ("Enter or Space", "pick a piece up, or swap it with the one that is picked up"),
        ("R and L", "turn right and left"),
        ("P", "pin a piece, or free it"),
        ("Escape", "put the piece down"),
    ],
    fields,
    narrate: words::narrate,
    tallies: |position| vec![("Seams", words::matched(position.of::<Pieces>().board(), "/"))],
    advice: Advice::Step,
    example: "S2G2B1G2 S1O2B2O1 S2B1G1S1\n\
              G1O2O2B2 S1O1G2G1 S2B1B2O2\n\
              G1B1S2O1 S2B1O1O1 G1S1G2B2",
    shares: &[("ninefold", "Text")],
    tools: &[
        Tool {
            label: "Check your own set",
            icon: "edit",
            is_standalone: true,
            takes_pictures: false,
            dialog: |props| html! { <Editor ..props /> },
        },
        Tool {
            label: "Print to cut out",
            icon: "print",
            is_standalone: false,
            takes_pictures: false,
            dialog: |props| sheet::dialog(props.stage.position::<Pieces>().board(), &props.close),
        },
    ],
    ..View::of(&pieces::GAME, |stage| html! { <PiecesStage ..stage /> })
};

fn fields(options: &Params) -> Vec<Field> {
    let sets = [
        ("classic", "The classic nine pieces"),
        ("easy", "A new set: easy"),
        ("medium", "A new set: medium"),
        ("hard", "A new set: hard"),
    ];
    let has_classic = Size::from_options(options, SIDES, 3) == Ok(Size::new(3, 3));
    let mut set = Field::choice("difficulty", "Pieces", &sets[usize::from(!has_classic)..]);
    if Deal::from_options(options) != Ok(Deal::Classic) {
        set.default = "medium".into();
    }
    let mut fields = Field::size(options, SIDES, 3);
    fields.push(set);
    fields
}
