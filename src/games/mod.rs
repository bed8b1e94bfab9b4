//! What is particular to each game's look and controls.
//!
//! A game's folder has all of it: its view, its components, its styles and its art.

pub mod lightup;
pub mod pieces;
mod puzzler;
pub mod quiz;
pub mod sliding;
mod sorter;

use crate::view::Games;

/// Every game, in the order of their tabs, and the lab's questions.
pub static ALL: Games = Games(&[
    &sliding::VIEW,
    &puzzler::VIEW,
    &lightup::VIEW,
    &pieces::VIEW,
    &sorter::LAUNDRY,
    &sorter::GRADES,
    &quiz::VIEW,
]);
