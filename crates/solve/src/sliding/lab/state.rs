//! How a textbook search stands, and how the lab writes that.

use std::fmt;

use ninefold_core::sliding::WrongParity;

/// How a textbook search stands. It displays as a sentence, or as nothing once it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchState {
    /// Its heuristic isn't ready.
    BuildingTables,
    /// It hasn't ended.
    Searching,
    /// It has reached the goal.
    Solved {
        /// The tiles to slide.
        moves: Vec<u8>,
        /// Whether its method always finds a shortest solution.
        is_minimal: bool,
    },
    /// The board can't be solved, for this reason.
    Unsolvable(WrongParity),
    /// It gave up, for this reason.
    Stopped(String),
}

impl fmt::Display for SearchState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BuildingTables => "Building tables.",
            Self::Searching => "Searching.",
            Self::Solved { .. } => "",
            Self::Unsolvable(_) => "This board can't be solved.",
            Self::Stopped(reason) => reason,
        })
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
