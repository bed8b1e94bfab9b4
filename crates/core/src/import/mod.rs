//! Reading boards and answers as people bring them.
//!
//! [`text`] decodes and cleans a file. A game's [`Importer`] hands an ID, a link or a save file to
//! the reader that knows it, and looks for a [`table`] in anything else.

pub mod answers;
mod imported;
mod importer;
pub mod table;
pub mod text;

pub use imported::{ImportedBoard, several, two_readings};
pub use importer::{Importer, NamedFormat};
