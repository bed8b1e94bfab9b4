//! Playing by words: what is said of a board, and what a typed line asks for.
//!
//! A key, a button and the typed line all come to the same few words, so there is one [`respond`].

mod description;
mod response;
mod typed_line;

pub use description::{Description, Landmark, listed, runs};
pub use response::{Command, Response, respond};
pub use typed_line::TypedLine;
