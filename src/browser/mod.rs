//! The browser, behind small types that can fail.

pub mod address;
pub mod clock;
pub mod dom;
pub mod events;
pub mod files;
pub(crate) mod host;
mod intl;
pub(crate) mod language;
pub(crate) mod picture;
pub mod pointer;
pub mod random_seed;
pub mod release;
pub(crate) mod share;
pub mod solver;
pub(crate) mod sound;
pub mod storage;
