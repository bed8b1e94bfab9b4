//! The browser, behind small types that can fail.

pub mod events;
pub mod files;
pub(crate) mod host;
pub mod page;
pub(crate) mod picture;
pub(crate) mod pointer;
pub(crate) mod solver;
pub(crate) mod storage;
