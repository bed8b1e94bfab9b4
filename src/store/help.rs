//! The boards on which the player had help, under whatever link and in whatever tab.
//!
//! Help counts for every later game on a board that the player chooses. It doesn't count for a later
//! random deal, since a small size has so few boards that each soon comes again.

use ninefold_core::{BoardOrigin, GameState, Status};

use super::key_value::{Store, Unsaved};
use super::move_history::board_name;

pub(super) const PREFIX: &str = "helped:";

/// The mark of a board that has had help since it was last dealt at random.
const SINCE_DEAL: &str = "1";

/// The mark of a board that had all its help before that.
const BEFORE_DEAL: &str = "0";

fn key(round: &GameState) -> String {
    format!("{PREFIX}{}", board_name(&round.play))
}

/// Notes that `round` had help, if it had.
pub fn note(device: &dyn Store, round: &GameState) -> Result<(), Unsaved> {
    if round.play.is_assisted() { note_for_board(device, round) } else { Ok(()) }
}

/// Notes that any later try on the board of `round` has had help.
pub fn note_for_board(device: &dyn Store, round: &GameState) -> Result<(), Unsaved> {
    if device.get(&key(round)).as_deref() != Some(SINCE_DEAL) {
        device.set(&key(round), SINCE_DEAL)?;
    }
    Ok(())
}

/// Notes that `round` has just been dealt at random.
pub(super) fn note_deal(device: &dyn Store, round: &GameState) -> Result<(), Unsaved> {
    if !round.play.is_assisted() && device.get(&key(round)).is_some() {
        device.set(&key(round), BEFORE_DEAL)?;
    }
    Ok(())
}

/// Forgets any help on the board of `round`.
pub(super) fn forget(device: &dyn Store, round: &GameState) {
    device.remove(&key(round));
}

/// Whether `round` has yet to learn of help on its board. Help that comes after a win doesn't count.
pub fn is_news_to(device: &dyn Store, round: &GameState) -> bool {
    let play = &round.play;
    let applies = |mark: String| round.origin != BoardOrigin::Dealt || mark != BEFORE_DEAL;
    !play.is_assisted()
        && play.status() != Status::Won
        && device.get(&key(round)).is_some_and(applies)
}
