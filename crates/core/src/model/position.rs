use std::any::Any;
use std::fmt::Display;

use crate::{MoveError, Params, Size};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// The puzzle is solved, or the round is over.
    Won,
    /// No move is left, and the puzzle isn't solved.
    Stuck,
}

impl Status {
    /// The status as a word in lower case.
    pub fn name(self) -> &'static str {
        ["playing", "won", "stuck"][self as usize]
    }
}

/// A position's moves as text, and its copies. Every [`Play`](crate::play::Play) has this trait.
///
/// Shared code makes moves as words. So it is compiled once for all games, and every move that is
/// played also tests the save format.
pub trait AnyPlay {
    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, word: &str) -> Result<(), MoveError>;

    /// A copy.
    fn boxed(&self) -> Box<dyn Position>;
}

/// A state of one game, valid by construction. It displays as the board's text.
pub trait Position: AnyPlay + Any + Display {
    /// How the game stands.
    fn status(&self) -> Status;

    /// What the board's text leaves out, such as a goal or a score:
    /// [`Game::parse`](crate::Game::parse) of the text and these options gives this very position.
    /// Defaults are left out.
    fn options(&self) -> Params;

    /// The rows and columns, in a game that has a grid.
    fn size(&self) -> Option<Size> {
        None
    }

    /// The marks that this position earns, from 0 to 100.
    fn marks(&self) -> usize {
        if self.status() == Status::Won { 100 } else { 0 }
    }

    /// Whether undo and restart may go back from here to `earlier`. A sorter's mistakes stand.
    fn may_return_to(&self, _earlier: &dyn Position) -> bool {
        true
    }

    /// Whether each move is a try at an answer, which is asked for again if it is wrong.
    fn counts_tries(&self) -> bool {
        false
    }

    /// Whether the game goes on for ever, so that only its latest moves are worth keeping.
    fn is_endless(&self) -> bool {
        false
    }
}

impl dyn Position {
    /// This position as its game's own type.
    ///
    /// # Panics
    /// If it belongs to another game.
    pub fn of<T: Position>(&self) -> &T {
        (self as &dyn Any).downcast_ref().expect("the position is of this game")
    }

    /// Makes the moves of a list that spaces divide, up to the first that is refused.
    pub fn play_all(&mut self, moves: &str) -> Result<(), MoveError> {
        moves.split_ascii_whitespace().try_for_each(|word| self.play(word))
    }

    /// The options and the `board`: all that [`Game::restore`](crate::Game::restore) needs.
    pub fn to_params(&self) -> Params {
        Params::new().with("board", self).and(&self.options())
    }
}

impl Clone for Box<dyn Position> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}
