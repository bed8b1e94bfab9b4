use serde::{Deserialize, Serialize};

/// What a job tells the other jobs that share its work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// From a search for the shortest solution of a sliding puzzle.
    Proof {
        /// The sender's number: 0 for the job that asked for helpers.
        seat: usize,
        /// Its shortest solution, as tiles.
        best: Vec<u8>,
        /// No solution is shorter than this.
        bound: usize,
        /// A bit for each work unit that has been searched for a solution of `bound` moves,
        /// forwards and backwards.
        done: [u128; 2],
        /// How many positions it has generated.
        nodes: u64,
    },
    /// From a search for points.
    Score {
        /// The highest that it has found.
        score: i32,
        /// The moves that earn it, with spaces between them.
        moves: String,
        /// Whether it is proved that none is higher.
        is_best: bool,
    },
}
