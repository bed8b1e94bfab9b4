use crate::text::{self, Format, excerpt};
use crate::{GAMES, Params, Position, Refusal, Size, quiz, refuse};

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

/// Reads a board as Ninefold writes it, or gives `None` for any other text.
type OwnReader = fn(text: &str, options: &Params) -> Option<Result<Reading, Refusal>>;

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
    pub(crate) own_reader: OwnReader,
    pub(crate) dealer: Dealer,
    pub(crate) counts_moves: bool,
    /// The options of the daily puzzles from Monday on, if it has those. They may never change.
    pub(crate) week: Option<&'static [&'static str; 7]>,
}

impl Game {
    /// The version of the generators, which seeded links and records carry as `deal`.
    pub const DEAL_VERSION: usize = 1;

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

    /// Whether the aim is the fewest moves, so that a win is set beside the minimum.
    pub fn counts_moves(&self) -> bool {
        self.counts_moves
    }

    /// Reads a board in any of the game's formats.
    pub fn read(&self, text: &str, options: &Params) -> Result<Reading, Refusal> {
        text::read(self, text, options)
    }

    /// The position that `to_params` wrote.
    pub fn restore(&self, params: &Params) -> Result<Box<dyn Position>, Refusal> {
        self.read(params.get("board").unwrap_or_default(), params)?.current()
    }

    /// What [`read`](Self::read) gives for a board as Ninefold writes it, or `None`. A page that calls
    /// only this is much lighter. It is no part of the API.
    #[doc(hidden)]
    pub fn read_own(&self, text: &str, options: &Params) -> Option<Result<Reading, Refusal>> {
        (self.own_reader)(text, options)
    }

    /// [`restore`](Self::restore), by way of [`read_own`](Self::read_own).
    #[doc(hidden)]
    pub fn restore_own(&self, params: &Params) -> Result<Box<dyn Position>, Refusal> {
        let board = params.get("board").unwrap_or_default();
        match self.read_own(board, params) {
            Some(reading) => reading?.current(),
            None => refuse!("“{}” isn't a board of {}.", excerpt(board), self.title),
        }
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
