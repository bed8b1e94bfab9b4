//! The browser, behind small types that can fail.

pub mod events;
pub mod files;
pub(crate) mod host;
pub mod page;
pub(crate) mod picture;
pub mod pointer;
pub mod solver;
pub(crate) mod storage;
