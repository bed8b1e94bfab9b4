//! The rules in pictures.

use ninefold_core::puzzler::{Board, EMPTY, Puzzler, Rules};
use ninefold_language::id;
use yew::prelude::*;

use super::palette::Palette;
use crate::board::Face;
use crate::controls::{Glyph, Icon};
use crate::view::{RulePicture, miniature};

pub static PICTURES: [RulePicture; 3] = [
    RulePicture {
        caption: id!("puzzler-picture-remove"),
        draw: || marbles("CBC/AAB/BAC", &[3, 4, 7], &[]),
    },
    RulePicture {
        caption: id!("puzzler-picture-fall"),
        draw: || marbles("..C/.CB/BBC", &[], &[(1, Icon::Down), (3, Icon::Right)]),
    },
    RulePicture {
        caption: id!("puzzler-picture-win"),
        draw: || marbles(".../..C/.CC", &[5, 7, 8], &[]),
    },
];

/// The `board` as it is written, with the cells of `group` picked out, and `arrows` on empty ones.
fn marbles(board: &str, group: &[usize], arrows: &[(usize, Icon)]) -> Html {
    let board: Board = board.parse().expect("a test draws each picture");
    let palette = Palette::of(&Puzzler::new(&board, Rules::default()));
    let arrow = |cell| {
        html! {
            for &(_, icon) in arrows.iter().filter(|&&(at, _)| at == cell) { <Glyph {icon} /> }
        }
    };
    miniature("puzzler", board.size(), |cell| match board.cells()[cell] {
        EMPTY => Face { content: arrow(cell), ..Face::new("", "hole") },
        letter if group.contains(&cell) => {
            Face::new("", format!("marble {} grouped", palette.color(letter)))
        }
        letter => Face::new("", format!("marble {}", palette.color(letter))),
    })
}
