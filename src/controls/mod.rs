//! Buttons, lists, dialogs and other controls. They know nothing of any game or of the session.

mod backup;
mod button;
mod chart;
mod choice;
mod copy_box;
mod dialog;
mod draft_bar;
mod drop_and_paste;
mod icon;
mod inputs;
mod notices;
mod picture_thumbnail;
mod select;
mod settings;
mod stepper;
pub(crate) mod text;
mod theme;

pub(crate) use backup::Backup;
pub use button::{Button, ButtonStyle, FileButton, LinkButton};
pub(crate) use chart::{Chart, Series};
pub use choice::Choice;
pub use copy_box::CopyBox;
pub(crate) use dialog::Dialog;
pub(crate) use draft_bar::{DraftBar, Edit, use_draft};
pub use drop_and_paste::use_dropped;
pub use icon::{Glyph, Icon};
pub use inputs::{Checkbox, TextArea, TextField};
pub(crate) use notices::pairs;
pub use notices::{Alert, Note};
pub(crate) use picture_thumbnail::PictureThumbnail;
pub use select::{Select, SelectProps, Selects, lists};
pub(crate) use settings::{Settings, SettingsProvider, use_settings};
pub(crate) use stepper::Stepper;
pub(crate) use theme::Theme;
