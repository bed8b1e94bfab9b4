//! The parts of the page that all games share.

mod app;
mod board;
mod board_input;
mod cell;
mod controls;
mod dialog;
mod dialogs;
mod dropped;
mod finale;
mod grid;
mod header;
mod loader;
mod puzzle;
mod switcher;
mod toolbar;
mod viewport;

pub use app::{App, use_fragment};
pub(crate) use board::VAST;
pub use board::{Board, Input};
pub(crate) use board_input::cell_of;
pub use cell::Face;
pub use controls::{
    CopyBox, alert, button, checkbox, file_button, icon, note, select, text_area, text_field,
};
pub(crate) use dialog::Dialog;
pub use dialogs::new_game::{chosen, fields};
pub use dropped::use_dropped;
pub use grid::Grid;
pub use switcher::switcher;
