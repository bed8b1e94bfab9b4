//! Where a game meets the rest of the page.
//!
//! A game describes itself as a [`View`], and its components get a [`Stage`]. Both are in the
//! game's own types. All other code sees every game as an [`AnyView`], so that it is compiled once.

mod adapter;
mod context;
mod game_view;
mod games;
mod hint;
mod messages;
mod profile;
mod review;
mod sharing;
mod sounds;
mod stage;
mod toggles;
mod trials;
mod typed_input;

pub use adapter::AnyView;
pub(crate) use context::{DialogId, Dropped, GameContext};
pub use game_view::{Counter, DealFor, ResultText, Score, ToolProps, View};
pub use games::Games;
pub use hint::{Guide, ShownHint};
pub use profile::{Editor, Marking, Page, Preview, Profile, Tool, TypedSetup};
pub use review::Review;
pub use sharing::{formats, share_own};
pub(crate) use sounds::use_sounds;
pub use stage::{Stage, StageState, own_type};
pub(crate) use toggles::{ANIMATION, SOUNDS, TIMER, TYPING};
pub(crate) use typed_input::{TypedInput, keys, read_button, use_typed_lines};
