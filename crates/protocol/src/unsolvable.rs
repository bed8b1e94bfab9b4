use serde::{Deserialize, Serialize};

use crate::position::PositionText;

/// Why a puzzle can't be won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unsolvable {
    /// A search has ruled out every solution.
    NoSolution,
    /// This sliding board and its goal differ in parity. The rules count the inversions.
    Parity(PositionText),
    /// A colour has one marble, which nothing can remove.
    SingleMarble,
    /// No order of moves removes all the marbles.
    AlwaysStuck,
    /// The halves of pictures on the pieces make fewer pairs than the board has seams.
    TooFewPairs {
        /// How many they make.
        pairs: usize,
        /// How many are needed.
        seams: usize,
    },
    /// No arrangement of the pieces matches at every seam.
    NoArrangement,
}
