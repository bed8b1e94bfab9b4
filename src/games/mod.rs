//! What is particular to each game's look and controls.
//!
//! A game's folder has all of it: its view, its components, its styles and its art.

pub mod lightup;
pub mod pieces;
mod puzzler;
pub mod quiz;
pub mod sliding;
mod sorter;

use crate::view::{Annex, Games};

/// Every game, in the switcher's order.
pub static ALL: Games = Games(&[
    &sliding::VIEW,
    &puzzler::VIEW,
    &lightup::VIEW,
    &pieces::VIEW,
    &sorter::LAUNDRY,
    &sorter::GRADES,
]);

/// Those and the lab's questions, which a first visit doesn't download.
pub static COMPLETE: Games = Games(&[
    &sliding::VIEW,
    &puzzler::VIEW,
    &lightup::VIEW,
    &pieces::VIEW,
    &sorter::LAUNDRY,
    &sorter::GRADES,
    &quiz::VIEW,
]);

/// What the complete binary adds to each game.
pub static ANNEXES: &[Annex] = &[
    sliding::ANNEX,
    puzzler::ANNEX,
    lightup::ANNEX,
    pieces::ANNEX,
    sorter::LAUNDRY_ANNEX,
    sorter::GRADES_ANNEX,
    quiz::ANNEX,
];
