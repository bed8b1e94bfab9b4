//! What is shown when a game has ended.

mod card;
mod daily;
pub mod daily_text;
pub mod figures;

pub use card::{LastResult, ResultCard, confetti};
