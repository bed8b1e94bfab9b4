//! What only the sliding puzzle's solver is asked, and what it says.

use ninefold_core::Direction;
use serde::{Deserialize, Serialize};

use crate::as_text::DirectionName;
use crate::problem::PlayedGame;

/// Asks how far from the goal each position of a game was. The game must have been won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub PlayedGame);

/// How far one position is from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoalDistance {
    /// The length of the shortest solution that is known.
    pub distance: usize,
    /// Whether it is proved that none is shorter.
    pub is_exact: bool,
    /// The tile that such a solution slides first. At the goal it is 0.
    pub best: u8,
}

/// What the solver says of its solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SlidingExplanation {
    /// How near the search is to proving it shortest.
    Bounds {
        /// The moves of the solution.
        length: usize,
        /// No solution is shorter than this.
        bound: usize,
        /// How many positions the search has generated.
        nodes: u64,
        /// Whether the search waits for larger tables.
        is_building_tables: bool,
    },
    /// As a hint, its first move.
    Slide {
        /// The tile's number.
        tile: u8,
        /// Where the tile goes.
        #[serde(with = "DirectionName")]
        direction: Direction,
    },
}
