use std::any::Any;
use std::fmt::Display;

use crate::text::{self, Format, excerpt};
use crate::{GAMES, Params, Refusal, Size, refuse};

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

/// A state of one game, valid by construction. It displays as the board's text.
///
/// Moves are text here, one word each, so that the code which all games share is compiled once and
/// every move that is played also tests the save format. A game's own type has typed moves too.
pub trait Position: Any + Display {
    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, word: &str) -> Result<(), Refusal>;

    /// How the game stands.
    fn status(&self) -> Status;

    /// What the board's text leaves out, such as a goal or a score: [`Game::read`] of the text and
    /// these options gives this very position. Defaults are left out.
    fn options(&self) -> Params;

    /// A copy.
    fn boxed(&self) -> Box<dyn Position>;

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
    pub fn play_all(&mut self, moves: &str) -> Result<(), Refusal> {
        moves.split_ascii_whitespace().try_for_each(|word| self.play(word))
    }

    /// The options and the `board`: all that [`Game::restore`] needs.
    pub fn to_params(&self) -> Params {
        Params::new().with("board", self).and(&self.options())
    }
}

impl Clone for Box<dyn Position> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

/// What a text held.
#[derive(Clone)]
pub struct Reading {
    /// The puzzle, without the player's progress.
    pub start: Box<dyn Position>,
    /// The player's progress as moves, such as the lights in a Light Up text. Often empty.
    pub progress: String,
    /// What the user should know about how the text was taken.
    pub notices: Vec<String>,
}

impl Reading {
    /// A puzzle with no progress and nothing to remark on.
    pub fn new(start: impl Position) -> Self {
        Self { start: Box::new(start), progress: String::new(), notices: Vec::new() }
    }

    /// The puzzle with the progress made on it.
    pub fn current(&self) -> Result<Box<dyn Position>, Refusal> {
        let mut position = self.start.clone();
        position.play_all(&self.progress)?;
        Ok(position)
    }
}

/// Checks a deal's options and deals, or gives `None` where that takes the solver.
type Dealer = fn(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal>;

/// What the shared code needs to know of a game.
pub struct Game {
    /// The name in links and on the command line.
    pub name: &'static str,
    /// The name for people.
    pub title: &'static str,
    /// The options of a deal or a board, by name.
    pub options: &'static [&'static str],
    /// The forms in which boards are read and written. The first is Ninefold's own.
    pub formats: &'static [Format],
    pub(crate) dealer: Dealer,
}

impl Game {
    /// The version of the generators, which seeded links and records carry as `deal`.
    pub const DEAL_VERSION: usize = 1;

    /// The game called `name`.
    pub fn named(name: &str) -> Result<&'static Self, Refusal> {
        match GAMES.iter().find(|game| game.name == name) {
            Some(game) => Ok(game),
            None => {
                let names: Vec<&str> = GAMES.iter().map(|game| game.name).collect();
                refuse!("There is no game “{}”. The games are {}.", excerpt(name), names.join(", "))
            }
        }
    }

    /// Reads a board in any of the game's formats.
    pub fn read(&self, text: &str, options: &Params) -> Result<Reading, Refusal> {
        text::read(self, text, options)
    }

    /// The position that `to_params` wrote.
    pub fn restore(&self, params: &Params) -> Result<Box<dyn Position>, Refusal> {
        self.read(params.get("board").unwrap_or_default(), params)?.current()
    }

    /// The board that `seed` deals, or `None` if the options are good but it takes the solver's
    /// `deal` task.
    pub fn deal(&self, options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
        if options.number("deal", 1..=999)? > Some(Self::DEAL_VERSION) {
            refuse!("This deal needs a newer version of Ninefold.");
        }
        (self.dealer)(options, seed)
    }

    /// `options` with the size of `position`, if such boards can be dealt.
    pub fn sized_like(&self, options: &Params, position: &dyn Position) -> Params {
        let sized = |size: Size| options.clone().and(&size.to_options());
        let sized = position.size().map(sized).filter(|sized| self.deal(sized, "").is_ok());
        sized.unwrap_or_else(|| options.clone())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
