//! Whether an answer is right, once it has been read.
//!
//! `ninefold check` reads an answer from text, and an exercise from what Python returned. Both judge
//! it here.

mod answers;
mod fault;
mod heuristic;
mod length;

pub use answers::{arrangement, lights, moves, puzzler, sliding, targets};
pub use fault::AnswerFault;
pub use heuristic::{HeuristicMeans, HeuristicReport, HeuristicTest, Inconsistency, Overestimate};
pub use length::{Bounds, HALF_CREDIT, Length, LengthRating};
