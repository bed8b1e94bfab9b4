//! What the page asks the solvers, and what they answer, as types.
//!
//! The solver engine is a WebAssembly module of its own, so a question crosses to it as named
//! values. This crate writes and reads those for both sides. It is no API: programs outside
//! Ninefold call `ninefold_solve::start`.

mod dealt;
mod played;
mod question;
mod replay;
mod request;
mod row;

pub mod class;
pub mod lightup;
pub mod pieces;
pub mod puzzler;
pub mod sliding;

pub use dealt::Dealt;
pub use played::Played;
pub use question::{Answer, Question};
pub use replay::Replay;
pub use request::{Aim, Problem, Request, Task};
pub use row::{COLUMNS, Row};
