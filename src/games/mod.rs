//! What is particular to each game's look and controls.

mod field;
pub mod lightup;
pub mod pieces;
mod puzzler;
pub mod sliding;
pub(crate) mod sorter;
mod view;
mod words;

pub use field::Field;
pub use view::View;
pub(crate) use view::{Advice, Feat, Finale, Stage, Toggle, Tool, ToolProps};
pub(crate) use words::clock;
pub use words::count;

/// Every game, in the switcher's order.
pub static VIEWS: &[&View] = &[
    &sliding::VIEW,
    &puzzler::VIEW,
    &lightup::VIEW,
    &pieces::VIEW,
    &sorter::LAUNDRY,
    &sorter::GRADES,
];
