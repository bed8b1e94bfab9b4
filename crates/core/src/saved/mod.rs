//! A game's history, and the links, saves and records that hold it. Users have stored all of these,
//! so every later release must read them.

pub mod game_state;
pub mod link;
pub mod minimum_bounds;
pub mod playthrough;
pub mod problem_set;
pub mod record;
pub mod save;
