//! What a game supplies, in its own types.
//!
//! ```
//! use ninefold_core::play::Play;
//! use ninefold_core::sliding::{Goal, Sliding};
//! use ninefold_core::{Position, Status};
//!
//! let mut puzzle = Sliding::new("1 2/0 3".parse()?, Goal::Last)?;
//! puzzle.make(3)?;
//! assert_eq!(puzzle.status(), Status::Won);
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

use std::any::Any;
use std::error::Error;
use std::sync::Arc;

use crate::{AnyPlay, MoveError, Params, Position, Refusal};

/// Options as a type, which links, flags and saves hold as named values.
pub trait Options: Clone + Default + PartialEq + 'static {
    /// Reads the options. Those that are left out take their defaults.
    fn from_params(params: &Params) -> Result<Self, Refusal>;

    /// The named values that read as these options.
    fn to_params(&self) -> Params;
}

/// No options.
impl Options for () {
    fn from_params(_: &Params) -> Result<Self, Refusal> {
        Ok(())
    }

    fn to_params(&self) -> Params {
        Params::new()
    }
}

/// The moves and the options of a game's [`Position`].
pub trait Play: Position + Clone + PartialEq {
    /// One thing that a player does.
    type Move: Copy + 'static;
    /// Why the rules forbid a move. It holds no sentence, but displays as one in English.
    type Error: Error + Clone + Send + Sync + 'static;
    /// What can be chosen for a deal.
    type Options: Options;
    /// What can be chosen for a board that is given as text, such as its goal.
    type Setup: Options;

    /// Reads a move, without asking whether the rules allow it now.
    fn read_move(&self, word: &str) -> Result<Self::Move, Refusal>;

    /// A move as one word, with no space or `;` in it.
    fn write_move(&self, step: Self::Move) -> String;

    /// Makes a move. A refused move changes nothing.
    fn make(&mut self, step: Self::Move) -> Result<(), Self::Error>;
}

/// `position` as its game's own type, unless it belongs to another game.
pub fn typed<G: Play>(position: &dyn Position) -> Result<&G, Refusal> {
    let typed = (position as &dyn Any).downcast_ref();
    typed.ok_or_else(|| Refusal::new("This board belongs to another game."))
}

impl<G: Play> AnyPlay for G {
    fn play(&mut self, word: &str) -> Result<(), MoveError> {
        let step = self.read_move(word).map_err(MoveError::Unreadable)?;
        self.make(step).map_err(|error| MoveError::Illegal(Arc::new(error)))
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
