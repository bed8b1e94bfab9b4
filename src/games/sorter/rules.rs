//! The rules in pictures.

use ninefold_core::sorter::SorterItem;
use ninefold_language::id;
use yew::prelude::*;

use super::art::{dye, face, picture};
use crate::controls::{Glyph, Icon};
use crate::view::RulePicture;

pub static LAUNDRY: [RulePicture; 3] = [
    RulePicture { caption: id!("sorter-rule-whites"), draw: || basket([250, 246, 236], 0) },
    RulePicture { caption: id!("sorter-rule-darks"), draw: || basket([24, 30, 66], 3) },
    RulePicture { caption: id!("sorter-rule-colors"), draw: || basket([226, 70, 60], 1) },
];

pub static GRADES: [RulePicture; 3] = [
    RulePicture { caption: id!("sorter-rule-top"), draw: || bin("A", 94, true) },
    RulePicture { caption: id!("sorter-rule-rest"), draw: || bin("C", 78, true) },
    RulePicture { caption: id!("sorter-rule-wrong"), draw: || bin("B", 65, false) },
];

/// The garment with this number, in `color`, as it falls into a basket.
fn basket(color: [u8; 3], garment: usize) -> Html {
    let item = SorterItem::Swatch(color);
    html! { <div class="laundry-rule" ~style={dye(item)}>{ face(item, garment) }{ picture("basket") }</div> }
}

fn bin(grade: &'static str, score: u8, is_right: bool) -> Html {
    let (class, icon) = if is_right { ("right", Icon::Check) } else { ("wrong", Icon::Close) };
    html! { <div class="grades grades-rule"><b>{ grade }</b><span {class}>{ score }<Glyph {icon} /></span></div> }
}
