//! All that a player is told, in the player's language.
//!
//! The messages are [Fluent](https://projectfluent.org) files in `locales/`. English is built in,
//! and stands in for any message that a translation lacks. A page has one language for as long as
//! it is open, so [`speak`] is called once, and no component needs to be handed it.
//!
//! ```
//! use ninefold_language::{MessageId, id, t};
//!
//! assert_eq!(t!("count-moves", moves = 1), "1 move");
//! const LABEL: MessageId = id!("difficulty-easy");
//! assert_eq!(LABEL.text(), "easy");
//! ```
//!
//! The macros take a message's id only as a literal. So `tests/messages` can check that each one
//! exists, is used, and is given the values that it names.

mod catalog;
mod english;
mod formats;
mod macros;
mod moves;
mod names;
mod numbers;
mod reading;
mod solver;
mod value;

pub use catalog::{MessageId, Translation, speak};
pub use english::{in_english, split_english};
pub use formats::{
    DateStyle, Formats, ListStyle, date, decimal, list, number, sentences, series, use_formats,
};
pub use names::{Words, link_title, place, puzzle_title, title_for};
pub use solver::with_failures_told;
pub use value::{Hundredths, Value};
#[doc(hidden)]
pub use {catalog::message, ninefold_core::Refusal};
