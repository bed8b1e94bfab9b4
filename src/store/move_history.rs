//! When one game continues another.

use ninefold_core::{BoardOrigin, GameState, Playthrough};

use super::key_value::fingerprint;

/// How many steps make a line of play that is kept, though the player undid them and went another
/// way. Fewer are a change of mind within one game.
pub const LONG_WAY: usize = 10;

/// A name for the board that `play` began on.
pub fn board_name(play: &Playthrough) -> String {
    fingerprint(&play.puzzle().to_params().with("game", play.game().name).to_string())
}

/// A game's board and moves, which are what tells it from another.
#[derive(PartialEq)]
pub struct MoveHistory {
    board: String,
    origin: BoardOrigin,
    /// How many of the first moves are no longer known. An endless game drops them.
    skipped: usize,
    /// How many moves are made. The rest were undone.
    made: usize,
    /// The known steps, made or undone. A `;` ends each.
    steps: String,
}

impl MoveHistory {
    pub fn of(round: &GameState) -> Self {
        let play = &round.play;
        Self {
            board: board_name(play),
            origin: round.origin,
            skipped: play.moves() - play.words().count(),
            made: play.moves(),
            steps: all_steps(play),
        }
    }

    /// Whether this is `older`, or was played on from it, so that it may take its place.
    pub fn continues(&self, older: &Self) -> bool {
        self.contains(older) && self.made >= older.made
    }

    /// Whether undo or redo leads from this game to every position of `other`.
    pub fn contains(&self, other: &Self) -> bool {
        let length = other.skipped + other.moves_from(other.skipped).count();
        self.board == other.board && self.origin == other.origin && self.shared(other) == length
    }

    /// Whether `older` went a [long way](LONG_WAY) that this game doesn't.
    pub fn drops_much_of(&self, older: &Self) -> bool {
        let shared = self.shared(older);
        let mut reached = older.skipped;
        let is_dropped = |step: &&str| {
            reached += step.split(' ').count();
            reached > shared
        };
        older.steps.split_terminator(';').filter(is_dropped).count() >= LONG_WAY
    }

    /// How many of their first moves two games are known to share.
    fn shared(&self, other: &Self) -> usize {
        let first = self.skipped.max(other.skipped);
        let pairs = self.moves_from(first).zip(other.moves_from(first));
        match pairs.take_while(|(own, others)| own == others).count() {
            0 if self != other => 0,
            alike => first + alike,
        }
    }

    fn moves_from(&self, first: usize) -> impl Iterator<Item = &str> {
        self.steps.split_terminator([';', ' ']).skip(first - self.skipped)
    }
}

/// `play` with every step that was undone made again.
pub fn redone(play: &Playthrough) -> Option<Playthrough> {
    let params = play.to_params().with("done", all_steps(play)).with("undone", "");
    Playthrough::from_params(&params).ok()
}

fn all_steps(play: &Playthrough) -> String {
    let params = play.to_params();
    ["done", "undone"].map(|name| params.get(name).unwrap_or_default()).concat()
}
