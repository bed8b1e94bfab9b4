//! The pages that are more than one puzzle, and the navigation above every page.

mod about;
mod daily;
mod history;
mod left_out;
mod levels;
mod my_games;
pub(crate) mod set;
mod site_nav;

pub(crate) use about::About;
pub(crate) use daily::Daily;
pub(crate) use history::History;
pub(crate) use left_out::LeftOut;
pub(crate) use levels::Levels;
pub(crate) use my_games::MyGames;
pub use site_nav::SiteNav;
