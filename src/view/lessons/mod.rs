//! Lessons: one idea each, on a tiny board that is stored nowhere.
//!
//! A game supplies a list of [`Lesson`]s in its `Profile`, and gets the page.

mod contents;
mod lesson;
mod page;

use ninefold_core::{GAMES, Game};

pub use lesson::{Attempt, Lesson, Verdict};
pub use page::Lessons;

/// The fragment of the lesson of `game` with this `number`, or else of the first that isn't done.
pub fn href(game: &Game, number: Option<usize>) -> String {
    match (game == GAMES[0], number) {
        (true, None) => "#/learn".into(),
        (true, Some(number)) => format!("#/learn?lesson={number}"),
        (false, None) => format!("#/learn?game={}", game.name),
        (false, Some(number)) => format!("#/learn?game={}&lesson={number}", game.name),
    }
}

#[cfg(test)]
pub mod pupil;
