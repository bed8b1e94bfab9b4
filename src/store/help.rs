//! The boards on which the player had help, under whatever link and in whatever tab.

use ninefold_core::{GameState, Status};

use super::key_value::{Store, Unsaved};
use super::move_history::board_name;

fn key(round: &GameState) -> String {
    format!("helped:{}", board_name(&round.play))
}

/// Notes that `round` had help, if it had.
pub fn note(device: &dyn Store, round: &GameState) -> Result<(), Unsaved> {
    if round.play.is_assisted() { note_for_board(device, round) } else { Ok(()) }
}

/// Notes that any later try on the board of `round` has had help.
pub fn note_for_board(device: &dyn Store, round: &GameState) -> Result<(), Unsaved> {
    if device.get(&key(round)).is_none() {
        device.set(&key(round), "1")?;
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
    !play.is_assisted() && play.status() != Status::Won && device.get(&key(round)).is_some()
}
