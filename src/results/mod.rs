//! What is shown when a game has ended.

mod card;
mod celebration;
mod daily;
pub mod daily_text;
pub mod figures;
pub mod invitation;
mod last_result;
mod level;
pub mod next_step;
pub mod stars;
mod summary;

pub use card::ResultCard;
pub use celebration::confetti;
pub use last_result::LastResult;
pub use level::use_level_stars;
