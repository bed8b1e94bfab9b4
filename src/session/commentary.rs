use ninefold_core::{Position, Refusal};

use super::cue::Cue;
use super::help::Hint;

/// What Hint does with the solver's reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// There is no solver, so neither Hint nor Solve.
    None,
    /// The reply is a whole way to win. Each hint is its next move, in the game's own words.
    Plan,
    /// The reply is one step with its reason, which the player may have made for them.
    Reason,
    /// The reply is one step, which is made at once.
    Step,
}

/// What a session needs of a game beyond its rules, which is mostly words.
pub trait Commentary {
    /// The aim of the game, in one sentence.
    fn aim(&self) -> &'static str;

    /// What Hint does.
    fn advice(&self) -> Advice;

    /// What the status line says after `moves` led from one position to another.
    fn narrate(&self, before: &dyn Position, after: &dyn Position, moves: &str) -> String;

    /// What kind of move led from one position to another.
    fn cue(&self, before: &dyn Position, after: &dyn Position) -> Cue;

    /// The hint to make the move `next`, in a game whose advice is a [plan](Advice::Plan).
    fn hint(&self, position: &dyn Position, next: &str) -> Hint;

    /// How many rows are finished, of those that are timed one by one.
    fn rows_finished(&self, position: &dyn Position) -> usize;

    /// The value of the game's own feat, for a game that was won at `end` in so many `moves`.
    fn measure(&self, end: &dyn Position, moves: usize) -> Option<i32>;

    /// What is wrong with a board, where that is plain without a search.
    fn fault(&self, position: &dyn Position) -> Option<Refusal>;

    /// Whether it is plain without a search that no moves win, here or anywhere that they lead.
    fn is_unsolvable(&self, position: &dyn Position) -> bool;
}
