//! The pages that are more than one puzzle, and the navigation above every page.

mod about;
pub mod code;
mod daily;
mod game_icon;
mod left_out;
mod levels;
mod manual_link;
pub(crate) mod my_games;
pub(crate) mod set;
mod site_nav;

pub(crate) use about::About;
pub(crate) use daily::Daily;
pub(crate) use left_out::LeftOut;
pub(crate) use levels::Levels;
pub(crate) use my_games::MyGames;
pub use site_nav::SiteNav;
