//! The grid that every game is played on: its cells, its cursor, its input and its zoom.

mod cell;
mod component;
pub(crate) mod cursor;
mod grid;
mod input;
mod sketch;
mod zoom;

pub use cell::Face;
pub use component::Board;
pub use grid::Grid;
pub(crate) use grid::VAST;
pub(crate) use input::cell_of;
pub use input::{Drags, GUIDANCE, Input};
pub(crate) use sketch::{CellShape, SketchCell, sketch};
