//! What is stored, and the rules by which none of it is lost.
//!
//! These are plain rules over the [`Store`] trait. The browser's storage is one store, and the
//! tests use a fake that can fill up. Read `move_history.rs`, `games.rs` and `autosave.rs` first.

pub mod assignments;
mod autosave;
pub mod averages;
pub mod backup;
pub mod bests;
pub mod coaching;
pub mod coursework;
pub mod dailies;
pub mod drafts;
mod envelope;
#[cfg(test)]
pub(crate) mod fake;
pub mod games;
pub mod help;
mod key_value;
pub mod lessons;
mod move_history;
pub mod notes;
pub mod pictures;
pub mod results;
mod saved_game;
pub mod set_aside;
pub mod sets;
pub mod settings;
pub mod tab;
mod transaction;
pub mod version_1;

pub use autosave::Autosave;
pub use envelope::Timestamp;
pub use key_value::{Deleted, Store, Stores, Unsaved, is_nearly_full};
pub use saved_game::SavedGame;
pub use transaction::Transaction;
