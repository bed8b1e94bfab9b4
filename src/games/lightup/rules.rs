//! The rules in pictures.

use ninefold_core::lightup::{ClueState, Field, LightUp};
use ninefold_language::id;
use yew::prelude::*;

use super::faces::{clue, faces};
use crate::view::{RulePicture, miniature};

pub static PICTURES: [RulePicture; 3] = [
    RulePicture { caption: id!("lightup-picture-lit"), draw: || floor("3:dLd") },
    RulePicture { caption: id!("lightup-picture-clash"), draw: || floor("3:cLaLc") },
    RulePicture { caption: id!("lightup-picture-clue"), draw: || floor("3:aLb2Lc") },
];

fn floor(board: &str) -> Html {
    let position = LightUp::new(board.parse().expect("a test draws each picture"));
    let face = faces(&position, true);
    miniature("lightup", position.board().size(), |cell| match position.board().fields()[cell] {
        // On the board a number fades once it is met, but here it is the point.
        Field::Clue(number) => clue(number, ClueState::Wanting),
        _ => face(cell),
    })
}
