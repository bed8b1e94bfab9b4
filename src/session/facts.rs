use ninefold_core::{Position, Refusal};

use super::announcement::Cue;
use super::stars::StarRule;

/// What Hint does with the solver's reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStyle {
    /// There is no solver, so neither Hint nor Solve.
    None,
    /// The reply is a whole way to win, and each hint is its next move.
    NextMove,
    /// The reply is one step with its reason. The player may have it made.
    Explain,
    /// The reply is one step, which is made at once.
    Play,
}

/// What a session needs to know of a game beyond its rules.
pub trait GameFacts {
    fn hint_style(&self) -> HintStyle;

    fn star_rule(&self) -> StarRule;

    /// A board like the default deal that needs no solver, in a game that has some.
    fn ready(&self, seed: &str) -> Option<Box<dyn Position>>;

    /// What kind of move led from one position to another.
    fn cue(&self, before: &dyn Position, after: &dyn Position) -> Cue;

    /// How many rows are finished, of those that are timed one by one.
    fn rows_finished(&self, position: &dyn Position) -> usize;

    /// The value of the game's own metric, for a game that was won at `end` in so many `moves`.
    fn measure(&self, end: &dyn Position, moves: usize) -> Option<i32>;

    /// What is wrong with a board, where that is plain without a search.
    fn fault(&self, position: &dyn Position) -> Option<Refusal>;

    /// Whether it is plain without a search that no moves win, here or anywhere that they lead.
    fn is_unsolvable(&self, position: &dyn Position) -> bool;
}
