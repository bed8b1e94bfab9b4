//! What a game supplies, in its own types.
//!
//! The code that all games share sees a game only as a [`Position`], whose moves and options are
//! text. That is made from [`Play`] here, once for all games.
//!
//! ```
//! use ninefold_core::play::{Play, typed};
//! use ninefold_core::sliding::{GAME, Sliding};
//! use ninefold_core::{Params, Status};
//!
//! let reading = GAME.read("1 2/0 3", &Params::new())?;
//! let mut puzzle: Sliding = typed::<Sliding>(&*reading.start)?.clone();
//! puzzle.make(3)?;
//! assert_eq!(puzzle.status(), Status::Won);
//! # Ok::<(), ninefold_core::Refusal>(())
//! ```

use std::any::Any;
use std::fmt::Display;

use crate::position::{Position, Status};
use crate::{Params, Refusal, Size};

pub(crate) mod sealed {
    /// Keeps other crates from implementing [`Play`](super::Play), so that it can grow.
    pub trait Sealed {}
}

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

/// A state of one game, valid by construction. It displays as the board's text.
pub trait Play: sealed::Sealed + Clone + PartialEq + Display + 'static {
    /// One thing that a player does.
    type Move: Copy + 'static;
    /// What can be chosen for a deal.
    type Options: Options;
    /// What can be chosen for a board that is given as text, such as its goal.
    type Setup: Options;

    /// Reads a move, without asking whether the rules allow it now.
    fn read_move(&self, word: &str) -> Result<Self::Move, Refusal>;

    /// A move as one word, with no space or `;` in it.
    fn write_move(&self, step: Self::Move) -> String;

    /// Makes a move. A refused move changes nothing.
    fn make(&mut self, step: Self::Move) -> Result<(), Refusal>;

    /// How the game stands.
    fn status(&self) -> Status;

    /// What the board's text leaves out, such as a goal or a score. Defaults are left out.
    fn options(&self) -> Params;

    /// The rows and columns, in a game that has a grid.
    fn size(&self) -> Option<Size> {
        None
    }

    /// The marks that this position earns, from 0 to 100.
    fn marks(&self) -> usize {
        if self.status() == Status::Won { 100 } else { 0 }
    }

    /// Whether undo and restart may go back from here to `earlier`.
    fn may_return_to(&self, _earlier: &Self) -> bool {
        true
    }

    /// Whether the game goes on for ever, so that only its latest moves are worth keeping.
    fn is_endless(&self) -> bool {
        false
    }
}

/// `position` as its game's own type, unless it belongs to another game.
pub fn typed<G: Play>(position: &dyn Position) -> Result<&G, Refusal> {
    let typed = (position as &dyn Any).downcast_ref();
    typed.ok_or_else(|| Refusal::new("This board belongs to another game."))
}

impl<G: Play> Position for G {
    fn play(&mut self, word: &str) -> Result<(), Refusal> {
        let step = self.read_move(word)?;
        self.make(step)
    }

    fn status(&self) -> Status {
        Play::status(self)
    }

    fn options(&self) -> Params {
        Play::options(self)
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn size(&self) -> Option<Size> {
        Play::size(self)
    }

    fn marks(&self) -> usize {
        Play::marks(self)
    }

    fn may_return_to(&self, earlier: &dyn Position) -> bool {
        typed(earlier).map_or(true, |earlier| Play::may_return_to(self, earlier))
    }

    fn is_endless(&self) -> bool {
        Play::is_endless(self)
    }
}
