//! What is noted in a round as it goes, for its result.

use ninefold_core::GameState;

pub(super) const STAMP: &str = "stamp";
pub(super) const SPLITS: &str = "splits";
pub(super) const SCORE: &str = "score";
pub(super) const REPEAT: &str = "repeat";

/// What tells the round from another with the same board and moves. It has none before its first
/// move, or if an earlier release began it.
pub fn stamp(round: &GameState) -> Option<&str> {
    round.notes.get(STAMP)
}

/// The clock's milliseconds at which each row was finished.
pub fn splits(round: &GameState) -> Vec<usize> {
    read_splits(round.notes.get(SPLITS).unwrap_or_default())
}

pub(super) fn read_splits(text: &str) -> Vec<usize> {
    text.split(' ').filter_map(|split| split.parse().ok()).collect()
}

/// The milliseconds that each row took, and then the rest, in a game that took `elapsed`.
pub fn laps(splits: &[usize], elapsed: usize) -> Vec<usize> {
    let (starts, ends) = ([0].iter().chain(splits), splits.iter().chain([&elapsed]));
    starts.zip(ends).map(|(start, end)| end.saturating_sub(*start)).collect()
}

/// Follows up on a change of position at the time `now`, after which so many `rows` are finished.
/// `score` is what a win reached in the game's own metric.
pub fn update(round: &mut GameState, now: f64, rows: usize, score: Option<i32>) {
    if stamp(round).is_none() && round.elapsed == 0 {
        round.notes.set(STAMP, now as usize);
    }
    let mut splits = splits(round);
    if stamp(round).is_some() && splits.len() != rows {
        splits.resize(rows, round.elapsed);
        let words: Vec<String> = splits.iter().map(usize::to_string).collect();
        round.notes.set(SPLITS, words.join(" "));
    }
    if let Some(score) = score {
        round.notes.set(SCORE, score);
    }
}

/// Notes that the player has gone back from a win of `round`, so that any later one is a repeat.
pub fn leave_win(round: &mut GameState) {
    round.notes.set(REPEAT, 1);
}
