//! Where a game meets the shell.
//!
//! A game describes itself as a [`View`], and its components get a [`Stage`]. Both are in the
//! game's own types. The shell sees every game as an [`AnyView`], so that it is compiled once.

mod adapter;
mod games;
mod profile;
mod review;
mod sharing;
mod speaking;
mod stage;
mod trials;
mod typed;

pub use adapter::AnyView;
pub use games::Games;
pub use profile::{Editor, Marking, Page, Preview, Profile, Teaching, Tool, TypedSetup};
pub use review::Review;
pub use sharing::{formats, share_own};
pub use speaking::{SOUNDS, Speaker, Speaking, TYPING, keys, read_button, utterance};
pub use stage::{Scene, Stage, own_type};
pub use typed::{Finale, Occasion, Score, Tally, ToolProps, View};
