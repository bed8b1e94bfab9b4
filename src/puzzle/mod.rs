//! The window around any game: its heading, its buttons and its status line, and the hooks that
//! carry out what a session calls for. `loader.rs` finds the game, and `window.rs` shows it.

pub mod assignment_bar;
mod autosave;
mod header;
mod loader;
mod reporting;
mod restoring;
mod shortcuts;
mod status_line;
mod student;
mod toolbar;
mod warnings;
mod window;

pub use autosave::load;
pub use loader::{Loader, Opener};
pub use restoring::{Restored, Restoring};
pub use student::{Finished, FormerWork, Student, StudentForm, use_identity, use_student};
