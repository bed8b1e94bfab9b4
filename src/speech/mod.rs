//! Playing by words: what is said of a board, and what a typed line asks for.
//!
//! A key, a button and the typed line all come to the same few words, so there is one [`respond`].

mod line;
mod response;
mod survey;

pub use line::Line;
pub use response::{Command, Response, respond};
pub use survey::{Spot, Survey, listed, runs};
