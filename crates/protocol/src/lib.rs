//! What the page asks the solvers, and what they answer.
//!
//! The solver engine is a WebAssembly module of its own, so a [`Request`] and its [`Reply`] cross to
//! it as JSON. What a player is told crosses as data, which `ninefold-language` puts into words.

mod as_text;
mod deal;
mod failure;
mod message;
mod news;
mod place;
mod position;
mod problem;
mod solution;
mod unsolvable;

pub mod class;
pub mod lightup;
pub mod pieces;
pub mod puzzler;
pub mod sliding;

pub use deal::{Deal, Dealt};
pub use failure::Failure;
pub use message::{Answer, Decode, Question, Reply, Request};
pub use news::News;
pub use place::Place;
pub use position::PositionText;
pub use problem::{Aim, Hint, PlayedGame, Problem, Solve};
pub use solution::{Explanation, Progress, Solution, SolveResult};
pub use unsolvable::Unsolvable;
