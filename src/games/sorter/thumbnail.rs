use ninefold_core::Size;
use ninefold_core::sorter::{Sorter, SorterItem};
use yew::prelude::*;

use crate::board::{CellShape, SketchCell, sketch};

/// The item to sort now, and then the latest that were sorted.
pub fn thumbnail(sorter: &Sorter) -> Html {
    let sorted = sorter.placings().iter().rev().map(|placing| placing.item);
    let items: Vec<SorterItem> = sorter.item().into_iter().chain(sorted).take(9).collect();
    sketch(Size::new(3, 3), CellShape::Round, &|cell| match items.get(cell) {
        None => SketchCell::plain("#fff2"),
        Some(SorterItem::Score(score)) => {
            SketchCell::lettered("#f8f2e4", score.to_string(), "#2b3534")
        }
        Some(swatch) => SketchCell::plain(format!("rgb({swatch})")),
    })
}
