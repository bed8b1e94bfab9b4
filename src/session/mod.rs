//! A puzzle being played.
//!
//! [`Session`] is a pure reducer: the time and fresh seeds arrive inside its actions. It says what
//! should be saved, asked, said and reported, and the hooks and components of `puzzle` do that.
//! Each of its parts has a file, and `reducer.rs` passes each action to the part that it is for.

mod action;
mod announcement;
mod clock;
mod credit;
mod facts;
mod help;
pub mod opening;
mod options;
mod ownership;
mod playback;
mod reducer;
mod state;
mod timeline;

pub use action::Action;
pub use announcement::{Announcement, Cue, Message};
pub use clock::Clock;
pub use facts::{GameFacts, HintStyle};
pub use help::{Activity, Hint, Purpose, Query};
pub use options::AnyOptions;
pub use playback::Playback;
pub use reducer::StartOptions;
pub use state::Session;
pub use timeline::Change;
