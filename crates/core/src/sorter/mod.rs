//! The sorters: items come one at a time, and each belongs in one of a few targets.
//!
//! Laundry Sorter and Drag Grades are one game with two [`Kind`]s of item.

mod cells;
mod deck;
mod item;
mod rules;
mod text;

pub(crate) use cells::CELLS;
pub use deck::{Deal, Mix};
pub use item::{Item, Kind, Shade};
pub use rules::{Placing, Sorter, Toss};

/// Laundry Sorter: swatches go into `whites`, `darks` or `colors`.
pub static LAUNDRY: crate::Game = crate::Game {
    name: "laundry",
    title: "Laundry Sorter",
    options: &["round", "mix"],
    formats: &[text::format(|text, options| {
        text::read_endless(Kind::Laundry, &text.joined(" "), options)
    })],
    own_reader: |text, options| text::read_own(Kind::Laundry, text, options),
    dealer: |options, seed| deck::deal(Kind::Laundry, options, seed),
    counts_moves: false,
    week: None,
};

/// Drag Grades: scores go into the bins `A` to `D`.
pub static GRADES: crate::Game = crate::Game {
    name: "grades",
    title: "Drag Grades",
    options: &["round"],
    formats: &[text::format(|text, options| {
        text::read_endless(Kind::Grades, &text.joined(" "), options)
    })],
    own_reader: |text, options| text::read_own(Kind::Grades, text, options),
    dealer: |options, seed| deck::deal(Kind::Grades, options, seed),
    counts_moves: false,
    week: None,
};
