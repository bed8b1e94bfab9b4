//! A puzzle being played.
//!
//! `Session` is a pure reducer: the time and fresh seeds arrive inside its actions. It says what
//! should be saved, asked, said and reported, and the hooks and components of `puzzle` do that.
//! Each of its parts has a file, and `reducer.rs` passes each action to the part that it is for.

mod action;
mod announcement;
mod clock;
mod credit;
mod facts;
mod help;
pub(crate) mod opening;
mod options;
mod ownership;
mod playback;
mod reducer;
mod restoration;
mod stars;
mod state;
mod timeline;

pub(crate) use action::Action;
pub(crate) use announcement::{Announcement, Cue, Message};
pub(crate) use clock::Clock;
pub(crate) use facts::{GameFacts, HintStyle};
pub(crate) use help::{Activity, Advice, Purpose, Query};
pub use options::AnyOptions;
pub(crate) use ownership::is_ahead;
pub(crate) use reducer::StartOptions;
pub(crate) use restoration::Restoration;
pub(crate) use stars::{FEW_HINTS, MOSTLY_RIGHT, StarRule};
pub(crate) use state::Session;
pub(crate) use timeline::Change;
