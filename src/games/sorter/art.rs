//! How items look: while they are carried, in a basket and where they fell.

use ninefold_core::sorter::{Shade, SortedItem, SorterItem, SorterKind};
use ninefold_language::t;
use yew::prelude::*;

use crate::controls::{Glyph, Icon};

/// The symbols of the game's sprite that swatches take turns to be.
const GARMENTS: [&str; 5] = ["shirt", "socks", "shorts", "sweater", "towel"];

/// The style that gives `--cloth` the colour of `item`.
pub fn dye(item: SorterItem) -> String {
    format!("--cloth:rgb({item});")
}

/// `item` in words, for those who can't see it.
pub fn describe(item: SorterItem) -> String {
    match item {
        SorterItem::Swatch([red, green, blue]) => t!("sorter-rgb", red, green, blue),
        SorterItem::Score(score) => score.to_string(),
    }
}

/// What the tag on a basket or bin says.
pub fn tag(kind: SorterKind, target: usize) -> &'static str {
    match kind {
        SorterKind::Laundry => match Shade::ALL[target] {
            Shade::White => t!("sorter-whites"),
            Shade::Dark => t!("sorter-darks"),
            Shade::Color => t!("sorter-colors"),
        },
        // The letters of grades are the same in every language.
        SorterKind::Grades => kind.targets()[target],
    }
}

/// A symbol of the sprite.
pub fn picture(name: &str) -> Html {
    html! { <svg aria-hidden="true"><use href={format!("#sorter-{name}")} /></svg> }
}

/// Item number `index` as a garment or as a slip of paper.
pub fn face(item: SorterItem, index: usize) -> Html {
    match item {
        SorterItem::Swatch(_) => picture(GARMENTS[index % GARMENTS.len()]),
        SorterItem::Score(score) => html! { <b>{ score }</b> },
    }
}

/// An item that was let go. One with no spot of its own is scattered by its number.
pub fn fallen(placing: &SortedItem, is_new: bool) -> Html {
    let SortedItem { index, item, target, spot } = *placing;
    let turn = index % 1000;
    let scattered = (28 + turn * 17 % 45, 42 + turn * 29 % 46);
    let (x, y) = spot.map_or(scattered, |(x, y)| (x.into(), y.into()));
    let (verdict, mark) = match target {
        None => ("outside", Icon::Help),
        Some(_) if placing.is_right() => ("right", Icon::Check),
        Some(_) => ("wrong", Icon::Close),
    };
    html! {
        <span
            key={index}
            class={classes!("fallen", verdict, is_new.then_some("new"))}
            ~style={format!("{}--x:{x};--y:{y};--tilt:{}", dye(item), turn * 7 % 11)}
        >
            { face(item, index) }
            if matches!(item, SorterItem::Score(_)) { <Glyph icon={mark} /> }
        </span>
    }
}

/// The sums from 0 to 765, with the two thresholds and the sum of `item`.
pub fn scale(item: SorterItem) -> Html {
    let (sum, dark, white) = (item.value(), Shade::DARK_BELOW, Shade::WHITE_ABOVE);
    html! {
        <div
            class="scale"
            role="img"
            aria-label={t!("sorter-scale", sum, dark, white)}
            ~style={format!("--dark:{dark};--white:{white}")}
        >
            for value in [sum, dark, white] {
                <span ~style={format!("--at:{value}")}>{ value }</span>
            }
        </div>
    }
}
