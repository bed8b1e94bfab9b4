//! The rules in pictures.

use ninefold_core::puzzler::{Board, EMPTY, Puzzler, Rules};
use yew::prelude::*;

use super::palette::Palette;
use crate::board::Face;
use crate::view::{RulePicture, miniature};

pub static PICTURES: [RulePicture; 3] = [
    RulePicture {
        caption: "Remove groups of one colour",
        draw: || marbles("CBC/AAB/BAC", &[3, 4, 7]),
    },
    RulePicture { caption: "The rest fall and close up", draw: || marbles("..C/.CB/BBC", &[]) },
    RulePicture { caption: "Clear them all to win", draw: || marbles(".../..C/.CC", &[5, 7, 8]) },
];

/// The `board` as it is written, with a frame around the cells of `group`.
fn marbles(board: &str, group: &[usize]) -> Html {
    let board: Board = board.parse().expect("a test draws each picture");
    let palette = Palette::of(&Puzzler::new(&board, Rules::default()));
    miniature("puzzler", board.size(), |cell| match board.cells()[cell] {
        EMPTY => Face::new("", "hole"),
        letter if group.contains(&cell) => {
            Face::new("", format!("marble {} grouped", palette.color(letter)))
        }
        letter => Face::new("", format!("marble {}", palette.color(letter))),
    })
}
