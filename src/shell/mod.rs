//! The page around any game: routes, the heading, the buttons, the dialogs, and the hooks that
//! carry out what a session calls for. It is handed its games, and names none of them.

mod app;
mod autosave;
mod backup;
mod brief;
mod coach;
mod daily;
mod dialogs;
mod figures;
mod finale;
mod header;
mod help;
mod history;
mod loader;
mod my_games;
mod panel;
mod puzzle;
mod reporting;
pub(crate) mod route;
mod set;
mod shortcuts;
mod sitting;
mod start;
mod status;
mod student_form;
mod switcher;
mod toolbar;
mod warnings;

pub use start::{mount, run};
pub use switcher::Switcher;
