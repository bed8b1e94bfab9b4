//! The pages that are more than one puzzle, and the navigation above every page.

pub mod code;
mod daily;
mod history;
mod levels;
mod my_games;
pub(crate) mod set;
mod site_nav;

pub(crate) use daily::Daily;
pub(crate) use history::History;
pub(crate) use levels::Levels;
pub(crate) use my_games::MyGames;
pub use site_nav::SiteNav;
