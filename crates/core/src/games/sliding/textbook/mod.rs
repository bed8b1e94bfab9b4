//! The rules of the textbook searches, which the lab runs and its questions ask about.

mod conventions;
mod cost;
mod heuristic;
mod method;
mod weight;

pub use conventions::{ChildOrder, GoalTest, Ties};
pub use cost::Cost;
pub use heuristic::{Heuristic, HeuristicTerm, TermReason, must_leave};
pub use method::{Method, Strategy};
pub use weight::Weight;

/// What has become of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    /// It waits in the frontier.
    Waiting,
    /// Its children were generated.
    Expanded,
    /// Another node has the same position, so this one was dropped.
    Repeated,
    /// It is past this round's limit, or has no move left within it.
    CutOff,
    /// It is the goal, and the search ended on it.
    Goal,
}
