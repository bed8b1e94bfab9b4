//! The Ninefold page.
//!
//! Each module uses only those above it in this list, and a test keeps it so.
//!
//! | Module | Job |
//! |---|---|
//! | [`ptr_eq`], [`mod@format`] | Small helpers |
//! | `speech` | What is said of a board, and what a typed line asks for |
//! | [`store`] | What is stored, and the rules by which none of it is lost |
//! | `gradebook` | What a course platform is told |
//! | [`session`] | A puzzle being played, as a pure reducer |
//! | [`browser`] | The browser, behind small types that can fail |
//! | [`controls`] | Buttons, lists and other controls |
//! | [`board`] | The grid that every game is played on |
//! | [`view`] | What a game tells the rest of the page, and what its components get |
//! | [`games`] | Each game's look and controls. Nothing below names a game: `main` hands on their list |
//! | `route` | From an address to what it asks for |
//! | `results` | What is shown when a game has ended |
//! | `dialogs` | The menu, and the dialogs behind it |
//! | `puzzle` | The window around any game, with the hooks that save, solve and report |
//! | [`pages`] | My games, the daily puzzles, the history and problem sets |
//! | [`app`] | The whole page |
//!
//! What is `pub` here is for the workshop binary, which is released with it.

pub mod app;
pub mod board;
pub mod browser;
pub mod controls;
mod dialogs;
pub mod format;
pub mod games;
mod gradebook;
pub mod pages;
pub mod ptr_eq;
mod puzzle;
mod results;
mod route;
pub mod session;
mod speech;
pub mod store;
#[cfg(test)]
mod tests;
pub mod view;
