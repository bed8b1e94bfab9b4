//! What is stored, and the rules by which none of it is lost.
//!
//! These are plain rules over the `Store` trait. The browser's storage is one store, and the
//! tests use a fake that can fill up. Read `move_history.rs`, `games.rs` and `autosave.rs` first.

pub mod assignments;
mod autosave;
pub(crate) mod averages;
pub(crate) mod backup;
pub(crate) mod bests;
pub(crate) mod coaching;
pub mod code;
pub(crate) mod coursework;
pub(crate) mod dailies;
pub mod decisions;
pub(crate) mod drafts;
mod envelope;
#[cfg(test)]
pub(crate) mod fake;
pub(crate) mod games;
pub(crate) mod help;
mod key_value;
pub(crate) mod lessons;
pub(crate) mod levels;
pub mod marking;
pub(crate) mod move_history;
pub(crate) mod notes;
pub(crate) mod pictures;
mod place;
pub(crate) mod results;
mod saved_game;
pub(crate) mod set_aside;
pub(crate) mod sets;
pub mod settings;
pub(crate) mod student;
pub(crate) mod tab;
mod transaction;
pub(crate) mod version_1;

pub(crate) use autosave::Autosave;
pub use envelope::Timestamp;
pub(crate) use key_value::{Deleted, Store, Stores, Unsaved, is_nearly_full};
pub(crate) use place::Place;
pub(crate) use saved_game::SavedGame;
