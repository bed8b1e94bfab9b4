use std::fmt;

use super::{Board, DealOptions, EMPTY, Rules};
use crate::play::Play;
use crate::text::{excerpt, pair};
use crate::{Params, Position, Refusal, Size, Status, refuse};

/// What clearing the board adds to the score.
pub const CLEARING_BONUS: i32 = 1000;

/// More than any game can earn.
const MAX_EARNED: usize = 1_000_000;

/// What removing `count` marbles at once scores, and what leaving that many of one colour costs.
#[inline]
pub const fn points(count: usize) -> i32 {
    (count as i32 - 2).pow(2)
}

/// Why nothing can be removed where a move says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RemoveError {
    /// A board of this size has no such cell.
    #[error("{0} is off the {1} board; rows and columns count from 0.")]
    OffBoard(Removal, Size),
    /// The cell is empty.
    #[error("There is no marble at {0}.")]
    Empty(Removal),
    /// The marble touches none of its colour.
    #[error("The marble at {0} is alone, and a lone marble can't be removed.")]
    Lone(Removal),
}

/// A move: the group of the marble at this row and column is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub col: usize,
}

impl Removal {
    /// The move that removes the group of the marble on `cell`, on a board of `size`.
    pub fn at(size: Size, cell: usize) -> Self {
        let (row, col) = size.row_col(cell);
        Self { row, col }
    }
}

/// As a move's word: `6,0`.
impl fmt::Display for Removal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// Marbles at rest, their rules and the points so far. A move is `row,col` of a marble of a group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzler {
    board: Board,
    rules: Rules,
    earned: i32,
}

impl Puzzler {
    /// A game on `board`, once its marbles have come to rest.
    pub fn new(board: &Board, rules: Rules) -> Self {
        let mut puzzler = Self { board: board.clone(), rules, earned: 0 };
        puzzler.board = board.moved(&puzzler.origins_without(&[]));
        puzzler
    }

    /// A game on `board` with the points in `options`, under `implied` rules unless they name others.
    pub(super) fn with_options(
        board: &Board,
        implied: Rules,
        options: &Params,
    ) -> Result<Self, Refusal> {
        let rules = Rules::from_options(options)?.unwrap_or(implied);
        // Room is left for what these marbles can still earn, so that every later position reads too.
        let most = MAX_EARNED - board.marbles().pow(2);
        let earned = options.number("earned", 0..=most)?.unwrap_or(0) as i32;
        Ok(Self { earned, ..Self::new(board, rules) })
    }

    pub(super) fn parse(text: &str, options: &Params) -> Result<Self, Refusal> {
        let board = text.parse()?;
        let puzzler = Self::with_options(&board, Rules::default(), options)?;
        if puzzler.board != board {
            refuse!("The marbles of “{}” aren't at rest.", excerpt(text));
        }
        Ok(puzzler)
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How gaps close.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The points of the moves so far.
    pub fn earned(&self) -> i32 {
        self.earned
    }

    /// The points so far and, once the game is over, the bonus or the cost of what is left.
    pub fn score(&self) -> i32 {
        let cost = || self.board.census().iter().map(|&(_, count)| points(count)).sum::<i32>();
        match self.status() {
            Status::Playing => self.earned,
            Status::Won => self.earned + CLEARING_BONUS,
            Status::Stuck => self.earned - cost(),
        }
    }

    /// Removes the group of the marble at `row` and `col`, and lets the rest come to rest.
    pub fn remove(&mut self, row: usize, col: usize) -> Result<(), RemoveError> {
        let (size, at) = (self.board.size(), Removal { row, col });
        let group = self.board.group(size.cell(row, col).ok_or(RemoveError::OffBoard(at, size))?);
        match group.len() {
            0 => return Err(RemoveError::Empty(at)),
            1 => return Err(RemoveError::Lone(at)),
            count => self.earned += points(count),
        }
        self.board = self.board.moved(&self.origins_without(&group));
        Ok(())
    }

    /// For each cell, where the marble comes from that ends there if the cells `gone` are emptied.
    pub fn origins_without(&self, gone: &[usize]) -> Vec<Option<usize>> {
        let mut filled: Vec<bool> = self.board.cells().iter().map(|&c| c != EMPTY).collect();
        for &cell in gone {
            filled[cell] = false;
        }
        self.rules.settle(self.board.size(), &filled)
    }
}

/// The row and column that a move names.
pub fn read_move(word: &str) -> Result<(usize, usize), Refusal> {
    match pair(word) {
        Some(place) => Ok(place),
        None => refuse!("“{}” isn't a move: write the row and column, such as 6,0.", excerpt(word)),
    }
}

/// The moves that remove the groups at `cells` in turn, with spaces between them.
pub fn write_moves(size: Size, cells: &[usize]) -> String {
    let word = |&cell| Removal::at(size, cell).to_string();
    cells.iter().map(word).collect::<Vec<String>>().join(" ")
}

impl Play for Puzzler {
    type Move = Removal;
    type Error = RemoveError;
    type Options = DealOptions;
    /// Without rules, a board has those that its format implies.
    type Setup = Option<Rules>;

    fn read_move(&self, word: &str) -> Result<Removal, Refusal> {
        let (row, col) = read_move(word)?;
        Ok(Removal { row, col })
    }

    fn write_move(&self, removal: Removal) -> String {
        removal.to_string()
    }

    fn make(&mut self, Removal { row, col }: Removal) -> Result<(), RemoveError> {
        self.remove(row, col)
    }
}

impl Position for Puzzler {
    fn status(&self) -> Status {
        if (0..self.board.size().area()).rev().any(|cell| self.board.is_removable(cell)) {
            Status::Playing
        } else if self.board.marbles() == 0 {
            Status::Won
        } else {
            Status::Stuck
        }
    }

    fn options(&self) -> Params {
        let mut options = Params::new();
        if self.rules != Rules::default() {
            options.set("rules", self.rules.name());
        }
        if self.earned > 0 {
            options.set("earned", self.earned);
        }
        options
    }

    fn size(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

impl fmt::Display for Puzzler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}
