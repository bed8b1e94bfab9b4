//! The textbook searches, one expansion at a time, for watching and for counting.
//!
//! They use the solver's own heuristics but none of its tricks, so that a student's program can
//! match their [`SearchCounts`].
//!
//! ```
//! use ninefold_core::sliding::textbook::Method;
//! use ninefold_core::{Params, sliding};
//! use ninefold_solve::Job;
//! use ninefold_solve::sliding::lab::{SearchState, TextbookSearch};
//!
//! let position = sliding::GAME.import("1 2 3/4 5 6/0 7 8", &Params::new())?.start;
//! let mut search = TextbookSearch::new(position.of(), Method::default())?;
//! search.finish();
//! assert_eq!(search.finding(), SearchState::Solved { moves: vec![7, 8], is_minimal: true });
//! assert_eq!((search.counts().generated, search.counts().expanded), (4, 2));
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

mod estimator;
mod own_heuristic;
mod sample;
mod search;
mod state;
mod tree;

pub use own_heuristic::OwnHeuristic;
pub use sample::{PositionSample, SampleBuilder, SampledPosition};
pub use search::{SearchCounts, TextbookSearch};
pub use state::{SearchState, grouped};
pub use tree::{NodeOutline, TreeNode};
