//! What is stored, and the rules by which none of it is lost.
//!
//! These are plain rules over the [`Store`] trait. The browser's storage is one store, and the
//! tests use a fake that can fill up. Read `line.rs`, `games.rs` and `keeper.rs` first.

pub mod aside;
pub mod assignments;
pub mod averages;
pub mod backup;
pub mod bests;
pub mod coaching;
pub mod coursework;
pub mod days;
pub mod drafts;
mod entry;
#[cfg(test)]
pub(crate) mod fake;
pub mod games;
mod headed;
pub mod help;
mod keeper;
mod key_value;
pub mod lessons;
mod line;
pub mod notes;
pub mod pictures;
pub mod results;
pub mod sets;
pub mod settings;
mod staged;
pub mod tab;
pub mod version_1;

pub use entry::Entry;
pub use headed::Moment;
pub use keeper::Keeper;
pub use key_value::{Deleted, Store, Stores, Unsaved, is_nearly_full};
pub use staged::Staged;
