//! What a position and a move are, and the small types that all games use.

pub mod day;
pub mod difficulty;
pub mod grid;
pub mod move_error;
pub mod params;
pub mod play;
pub mod position;
pub mod random;
pub mod refusal;
