//! What only the solver of Nine Pieces is asked, and what it says.

use ninefold_core::Difficulty;
use ninefold_core::pieces::Board;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr, Same};

use crate::as_text::DifficultyName;
use crate::place::Place;
use crate::unsolvable::Unsolvable;

/// Asks for all the solutions of a set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountPieces(#[serde(with = "As::<DisplayFromStr>")] pub Board);

/// A count, or a lower bound of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// The count is no less than this.
    pub value: u64,
    /// False if the search hasn't seen everything, or the count doesn't fit 64 bits.
    pub is_exact: bool,
}

/// A set's solutions, in the three ways that people count them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SolutionCounts {
    /// Pieces told apart, and all four turns of each counted even where they look alike.
    pub raw: Count,
    /// As `raw`, with the turns of the whole board as one.
    pub up_to_rotation: Count,
    /// Those that look different however the whole board is turned.
    pub distinct: Count,
    /// The distinct solutions, up to the first 120.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub solutions: Vec<Board>,
    /// For a set with one solution: how often the search placed a piece, and how hard that makes it.
    #[serde(with = "As::<Option<(Same, DifficultyName)>>")]
    pub effort: Option<(u64, Difficulty)>,
    /// Why there is no solution, once that is proved.
    pub unsolvable: Option<Unsolvable>,
}

impl SolutionCounts {
    /// Whether a solution was found.
    pub fn is_solved(&self) -> bool {
        self.distinct.value > 0
    }
}

/// What the solver says of its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PiecesExplanation {
    /// The nearest solution is so many moves away.
    Distance(usize),
    /// As a hint, they bring one piece home.
    BringHome {
        /// Where it lay.
        from: Place,
        /// Where it belongs.
        to: Place,
        /// How many quarter turns clockwise it needs, from 0 to 3.
        quarters: usize,
        /// Whether a pin must go for that.
        breaks_pin: bool,
    },
}
