//! Work on a whole class, in any game.

mod board_counter;
mod minimum_search;
mod record_checker;
mod verifier;

pub(crate) use board_counter::BoardCounter;
pub use record_checker::RecordChecker;
