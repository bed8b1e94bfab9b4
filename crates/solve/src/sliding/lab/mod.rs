//! The textbook searches, one expansion at a time, for watching and for counting.
//!
//! They use the solver's own heuristics but none of its tricks, so that a student's program can
//! match their [`Counts`].
//!
//! ```
//! use ninefold_core::{Params, sliding};
//! use ninefold_solve::Job;
//! use ninefold_solve::sliding::lab::{Algorithm, Heuristic, Search};
//!
//! let position = sliding::GAME.read("1 2 3/4 5 6/0 7 8", &Params::new())?.start;
//! let mut search = Search::new(position.of(), Algorithm::AStar, Heuristic::Manhattan)?;
//! search.finish();
//! assert_eq!(search.reply().moves, "7 8");
//! assert_eq!((search.counts().generated, search.counts().expanded), (4, 2));
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

mod estimator;
mod search;
mod survey;
mod tree;

use ninefold_core::sliding::textbook::Strategy;
#[doc(inline)]
pub use ninefold_core::sliding::textbook::{Fate, Heuristic, Term};
pub use search::{Counts, Search};
#[doc(hidden)]
pub use survey::{Known, Survey};
pub use tree::Node;

/// The order in which positions are expanded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// The oldest first.
    BreadthFirst,
    /// Depth-first down to a limit, which rises by one each round.
    IterativeDeepening,
    /// The lowest h first.
    Greedy,
    /// The lowest g + h first.
    #[default]
    AStar,
    /// Depth-first while g + h is within a limit, which rises each round.
    IdaStar,
}

impl Algorithm {
    /// Each with its name in links and on the command line.
    pub const NAMED: [(&str, Self); 5] = [
        ("bfs", Self::BreadthFirst),
        ("iddfs", Self::IterativeDeepening),
        ("greedy", Self::Greedy),
        ("astar", Self::AStar),
        ("idastar", Self::IdaStar),
    ];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        Strategy::from(self).title()
    }

    /// Whether it uses a heuristic.
    pub fn is_informed(self) -> bool {
        Strategy::from(self).is_informed()
    }

    /// Whether it works in rounds, and remembers only the path that it is on.
    pub fn is_deepening(self) -> bool {
        Strategy::from(self).has_rounds()
    }
}

impl From<Algorithm> for Strategy {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::BreadthFirst => Self::BreadthFirst,
            Algorithm::IterativeDeepening => Self::IterativeDeepening,
            Algorithm::Greedy => Self::Greedy,
            Algorithm::AStar => Self::AStar,
            Algorithm::IdaStar => Self::IdaStar,
        }
    }
}

/// A count as the lab writes it.
///
/// ```
/// # use ninefold_solve::sliding::lab::grouped;
/// assert_eq!([999, 1000, 12_034_005].map(grouped), ["999", "1,000", "12,034,005"]);
/// ```
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
