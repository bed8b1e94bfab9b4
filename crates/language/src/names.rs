//! The words for core's own types.

use ninefold_core::{Difficulty, Direction, Game, Link, Params, Refusal, Size};
use ninefold_protocol::Place;

use crate::catalog::message;
use crate::{in_english, t};

/// Data that a player can be told.
pub trait Words {
    /// It in the player's language.
    fn words(&self) -> String;

    /// Its words, as the reason why something can't be done.
    fn refusal(&self) -> Refusal {
        Refusal::translated(self.words())
    }
}

/// Its title, which is the message `game-NAME`.
impl Words for Game {
    fn words(&self) -> String {
        message(&format!("game-{}", self.name), &[])
    }
}

/// The name of a sliding puzzle with so many `tiles`, such as `15-Puzzle`.
pub fn puzzle_title(tiles: usize) -> String {
    t!("game-of-tiles", tiles)
}

/// The name of `game` for the board that a link's `params` give or deal.
pub fn title_for(game: &Game, params: &Params) -> String {
    game.tiles_in_title(params).map_or_else(|| game.words(), puzzle_title)
}

/// A link's own title, or else its game's name for its board.
pub fn link_title(link: &Link) -> String {
    link.settings().title.clone().unwrap_or_else(|| title_for(link.game(), link.params()))
}

/// `row 1, column 2`
impl Words for Place {
    fn words(&self) -> String {
        t!("place", row = self.row + 1, column = self.col + 1)
    }
}

/// The row and column of `cell`, on a board of `size`.
pub fn place(size: Size, cell: usize) -> String {
    Place::new(size, cell).words()
}

/// The way in which something moves: `left`.
impl Words for Direction {
    fn words(&self) -> String {
        let way = match self {
            Self::Up => t!("direction-up"),
            Self::Right => t!("direction-right"),
            Self::Down => t!("direction-down"),
            Self::Left => t!("direction-left"),
        };
        way.into()
    }
}

/// As it stands among other facts: `7×7, easy`.
impl Words for Difficulty {
    fn words(&self) -> String {
        let name = match self {
            Self::Easy => t!("difficulty-easy"),
            Self::Medium => t!("difficulty-medium"),
            Self::Hard => t!("difficulty-hard"),
        };
        name.into()
    }
}

/// Its sentence, which is marked as English if it is.
impl Words for Refusal {
    fn words(&self) -> String {
        if self.is_english() { in_english(&self.to_string()) } else { self.to_string() }
    }
}
