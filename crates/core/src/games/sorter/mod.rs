//! The sorters: items come one at a time, and each belongs in one of a few targets.
//!
//! Laundry Sorter and Drag Grades are one game with two [`SorterKind`]s of item.

mod answer;
mod deal;
mod deck;
mod import;
mod item;
mod rules;

pub use answer::read_answer;
pub use deck::{DealOptions, Mix};
pub use item::{Shade, SorterItem, SorterKind};
pub use rules::{SortError, SortMove, SortedItem, Sorter};

use super::game::{Game, Typed};

static TYPED: Typed<Sorter> =
    Typed { formats: &[("ninefold", Sorter::to_string)], answer_moves: answer::moves };

/// Laundry Sorter: swatches go into `whites`, `darks` or `colors`.
pub static LAUNDRY: Game = Game {
    name: "laundry",
    title: "Laundry Sorter",
    options: &["round", "mix"],
    counts_moves: false,
    week: None,
    levels: "",
    tiles_in_title: |_| None,
    deal: |options, seed| deal::deal(SorterKind::Laundry, options, seed),
    parse: |text, options| Ok(Box::new(Sorter::parse(SorterKind::Laundry, text, options)?)),
    import: |text, options| import::LAUNDRY.read(text, options),
    is_title: |line| import::LAUNDRY.is_title(line, |_| false),
    typed: &TYPED,
};

/// Drag Grades: scores go into the bins `A` to `D`.
pub static GRADES: Game = Game {
    name: "grades",
    title: "Drag Grades",
    options: &["round"],
    counts_moves: false,
    week: None,
    levels: "",
    tiles_in_title: |_| None,
    deal: |options, seed| deal::deal(SorterKind::Grades, options, seed),
    parse: |text, options| Ok(Box::new(Sorter::parse(SorterKind::Grades, text, options)?)),
    import: |text, options| import::GRADES.read(text, options),
    is_title: |line| import::GRADES.is_title(line, |_| false),
    typed: &TYPED,
};
