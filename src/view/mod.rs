//! Where a game meets the rest of the page.
//!
//! A game describes itself as a `View`, and its components get a `Stage`. Both are in the
//! game's own types. All other code sees every game as an [`AnyView`], so that it is compiled once.

mod adapter;
mod context;
mod game_view;
mod games;
mod hint;
pub(crate) mod lessons;
mod messages;
mod preset;
mod profile;
mod review;
mod rules;
mod sharing;
mod solver;
mod sounds;
mod stage;
mod toggles;
mod typed_input;

pub use adapter::AnyView;
pub(crate) use context::{DialogId, Dropped, GameContext};
pub use game_view::DealFor;
pub(crate) use game_view::{Counter, ResultText, Score, ToolProps, View};
pub use games::Games;
pub(crate) use games::GamesProps;
pub(crate) use hint::{Guide, ShownHint};
pub(crate) use preset::Preset;
pub use profile::Marking;
pub(crate) use profile::{Editor, Page, Preview, Profile, Tool, TypedSetup};
pub(crate) use review::Review;
pub(crate) use rules::{RulePicture, RulesStrip, miniature, rule_pictures};
pub(crate) use sharing::{formats, share_own};
pub(crate) use solver::{NO_HURRY, use_session_solver};
pub(crate) use sounds::use_sounds;
pub(crate) use stage::{Stage, StageState};
pub(crate) use toggles::{ANIMATION, SOUNDS, TIMER, TYPING};
#[cfg(test)]
pub(crate) use typed_input::{Effect, interpret};
pub(crate) use typed_input::{TypedInput, keys, read_button, typed_lines, use_typed_lines};
