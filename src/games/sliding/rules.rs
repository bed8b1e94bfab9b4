//! The rules in pictures.

use ninefold_core::Size;
use ninefold_core::sliding::GAP;
use ninefold_language::id;
use yew::prelude::*;

use crate::board::Face;
use crate::controls::{Glyph, Icon};
use crate::view::{RulePicture, miniature};

pub static PICTURES: [RulePicture; 3] = [
    RulePicture {
        caption: id!("sliding-rule-slide"),
        draw: || tray([4, 1, 7, 5, 0, 8, 2, 3, 6], &[3]),
    },
    RulePicture {
        caption: id!("sliding-rule-push"),
        draw: || tray([4, 1, 7, 5, 8, 0, 2, 3, 6], &[3, 4]),
    },
    RulePicture {
        caption: id!("sliding-rule-order"),
        draw: || tray([1, 2, 3, 4, 5, 6, 7, 8, 0], &[]),
    },
];

/// A board on which the tiles on the cells `moving` are about to slide right.
fn tray(tiles: [u8; 9], moving: &[usize]) -> Html {
    miniature("sliding", Size::new(3, 3), |cell| {
        let (class, content) = match tiles[cell] {
            GAP if moving.is_empty() => ("gap", Html::default()),
            GAP => ("gap", html! { <Glyph icon={Icon::Right} /> }),
            tile if moving.contains(&cell) => ("tile aimed", html! { <b>{ tile }</b> }),
            tile if usize::from(tile) == cell + 1 => ("tile home", html! { <b>{ tile }</b> }),
            tile => ("tile", html! { <b>{ tile }</b> }),
        };
        Face { content, ..Face::new("", class) }
    })
}
