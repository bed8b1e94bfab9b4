//! The games. Each has a folder, and a [`Game`] in [`GAMES`].

mod game;

pub mod lightup;
pub mod pieces;
pub mod puzzler;
pub mod quiz;
pub mod sliding;
pub mod sorter;

pub use game::Game;

use crate::text::excerpt;
use crate::{Refusal, refuse};

/// Every game. The first is the one that an address without a fragment opens.
pub static GAMES: &[&Game] = &[
    &sliding::GAME,
    &puzzler::GAME,
    &lightup::GAME,
    &pieces::GAME,
    &sorter::LAUNDRY,
    &sorter::GRADES,
];

impl Game {
    /// The game called `name`.
    pub fn named(name: &str) -> Result<&'static Self, Refusal> {
        match GAMES.iter().find(|game| game.name == name) {
            Some(game) => Ok(game),
            None if name == quiz::GAME.name => Ok(&quiz::GAME),
            None => {
                let names: Vec<&str> = GAMES.iter().map(|game| game.name).collect();
                refuse!("There is no game “{}”. The games are {}.", excerpt(name), names.join(", "))
            }
        }
    }
}
