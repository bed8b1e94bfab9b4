//! What is stored, and which save survives.
//!
//! These are plain rules over the [`Store`] trait. The browser's storage is one store, and the
//! tests use a fake that can fill up.

pub mod backup;
pub mod bests;
#[cfg(test)]
pub(crate) mod fake;
mod key_value;
pub mod saves;
pub mod settings;
pub mod shelf;

pub use key_value::{Store, Stores, Unsaved};
