//! Controls and the board, which know nothing of any game or of the session.

mod board;
mod board_input;
mod button;
mod cell;
mod choice;
mod copy_box;
mod dialog;
mod dropped;
mod grid;
mod icon;
mod inputs;
mod remarks;
mod select;
mod settings;
mod theme;
mod viewport;

pub use board::Board;
pub use board_input::Input;
pub(crate) use board_input::cell_of;
pub use button::{Button, FileButton, Kind, LinkButton};
pub use cell::Face;
pub use choice::Choice;
pub use copy_box::CopyBox;
pub(crate) use dialog::Dialog;
pub use dropped::use_dropped;
pub use grid::Grid;
pub(crate) use grid::VAST;
pub use icon::{Glyph, Icon};
pub use inputs::{Checkbox, TextArea, TextField};
pub use remarks::{Alert, Note};
pub use select::{Select, Selects, lists};
pub(crate) use settings::{Settings, SettingsProvider, use_settings};
pub(crate) use theme::Theme;
