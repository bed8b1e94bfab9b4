//! The Ninefold page.
//!
//! Each module uses only those above it in this list, and a test keeps it so.
//!
//! | Module | Job |
//! |---|---|
//! | [`same`], [`words`] | Small helpers |
//! | [`speech`] | What is said of a board, and what a typed line asks for |
//! | [`store`] | What is stored, and the rules by which none of it is lost |
//! | [`gradebook`] | What a course platform is told |
//! | [`session`] | A puzzle being played, as a pure reducer |
//! | [`platform`] | The browser, behind small types that can fail |
//! | [`components`] | Controls and the board |
//! | [`view`] | What a game tells the shell, and what its components get |
//! | [`games`] | Each game's look and controls |
//! | [`shell`] | The page around any game. It doesn't use `games`: `main` hands it their list |
//!
//! What is `pub` here is for the workshop binary, which is released with it. It is no API.

pub mod components;
pub mod games;
pub mod gradebook;
pub mod platform;
pub mod same;
pub mod session;
pub mod shell;
pub mod speech;
pub mod store;
#[cfg(test)]
mod tests;
pub mod view;
pub mod words;
