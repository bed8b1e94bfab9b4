//! A puzzle being played.
//!
//! [`Session`] is a pure reducer: the time and fresh seeds arrive inside its actions. It says what
//! should be saved, asked and reported, and the shell's hooks do that.

mod action;
mod asking;
mod coaching;
mod commentary;
mod credit;
mod cue;
mod help;
mod history;
mod marks;
pub mod opening;
mod options;
mod ownership;
mod reducer;
mod replay;
mod state;

pub use action::Action;
pub use coaching::Coach;
pub use commentary::{Advice, Commentary};
pub use cue::Cue;
pub use help::{Asking, Guide, Help, Hint, Purpose, Showing};
pub use options::AnyOptions;
pub use state::{Change, Session};
