//! The code that students write for Python exercises.
//!
//! Each author has *versions* of each exercise, every one under a key of its own. Typing changes
//! one version. Any other text, such as a file's, a backup's or a second tab's, becomes another, so
//! only its author's own typing ever removes code.

mod file;
mod version;

pub use file::CodeExercise;
pub(crate) use file::CodeFile;
pub(crate) use version::{Author, Code, CodeVersion, StoredCode, all};
pub(super) use version::{PREFIX, add, remove_student};
