//! What is particular to each game's look and controls.
//!
//! A game's folder has all of it: its view, its components, its styles and its art.

pub mod lightup;
pub mod pieces;
mod puzzler;
pub mod sliding;
mod sorter;

use crate::view::{Editor, Games};

/// Every game, in the switcher's order.
pub static ALL: Games = Games(&[
    &sliding::VIEW,
    &puzzler::VIEW,
    &lightup::VIEW,
    &pieces::VIEW,
    &sorter::LAUNDRY,
    &sorter::GRADES,
]);

/// The editors of the games that have one.
pub static EDITORS: &[Editor] = &[lightup::EDITOR, pieces::EDITOR];
