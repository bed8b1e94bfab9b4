use std::fmt;

use super::{Board, DealOptions};
use crate::play::Play;
use crate::text::{excerpt, pair};
use crate::{Params, Position, Refusal, Size, Status, refuse};

/// One thing that a player does. It names cells by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Two pieces change places: `0,1-2,2`.
    Swap(usize, usize),
    /// A quarter turn clockwise: `0,1r`.
    TurnRight(usize),
    /// A quarter turn anticlockwise: `0,1l`.
    TurnLeft(usize),
    /// Pins a piece, or frees a pinned one: `0,1p`.
    Pin(usize),
}

impl Move {
    /// The move as text, on a board of `size`.
    pub fn word(self, size: Size) -> String {
        match self {
            Self::Swap(first, second) => cell_word(first, size) + "-" + &cell_word(second, size),
            Self::TurnRight(cell) => cell_word(cell, size) + "r",
            Self::TurnLeft(cell) => cell_word(cell, size) + "l",
            Self::Pin(cell) => cell_word(cell, size) + "p",
        }
    }
}

fn parse_cell(text: &str, size: Size) -> Result<usize, Refusal> {
    match pair(text).and_then(|(row, col)| size.cell(row, col)) {
        Some(cell) => Ok(cell),
        None => refuse!(
            "“{}” isn't a cell of a {size} board: give row,col, counted from 0.",
            excerpt(text)
        ),
    }
}

fn cell_word(cell: usize, size: Size) -> String {
    let (row, col) = size.row_col(cell);
    format!("{row},{col}")
}

/// Why a piece can't be moved or turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArrangeError {
    /// The piece is pinned.
    #[error("The piece at row {}, column {} is pinned.", .row + 1, .col + 1)]
    Pinned {
        /// Its row, from 0.
        row: usize,
        /// Its column, from 0.
        col: usize,
    },
    /// A swap names one cell twice.
    #[error("A piece can't be swapped with itself.")]
    SameCell,
}

/// A board and the player's pins. A pinned piece neither moves nor turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    board: Board,
    /// A bit for each cell.
    pins: u64,
}

impl Pieces {
    /// The puzzle of matching the seams of `board`, which may be unsolvable.
    pub fn new(board: Board) -> Self {
        Self { board, pins: 0 }
    }

    /// The position with the pins that [`Position::options`] wrote.
    pub(super) fn with_options(board: Board, options: &Params) -> Result<Self, Refusal> {
        let mut pins = 0;
        for word in options.get("pins").unwrap_or_default().split_ascii_whitespace() {
            pins |= 1 << parse_cell(word, board.size())?;
        }
        Ok(Self { board, pins })
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the piece on `cell` is pinned.
    pub fn is_pinned(&self, cell: usize) -> bool {
        self.pins >> cell & 1 == 1
    }

    fn turn(&mut self, cell: usize, quarters: usize) -> Result<(), ArrangeError> {
        self.check_free(cell)?;
        self.board.pieces[cell] = self.board.pieces[cell].turned(quarters);
        Ok(())
    }

    fn check_free(&self, cell: usize) -> Result<(), ArrangeError> {
        let (row, col) = self.board.size().row_col(cell);
        if self.is_pinned(cell) { Err(ArrangeError::Pinned { row, col }) } else { Ok(()) }
    }
}

impl Play for Pieces {
    type Move = Move;
    type Error = ArrangeError;
    type Options = DealOptions;
    type Setup = ();

    fn read_move(&self, word: &str) -> Result<Move, Refusal> {
        let size = self.board.size();
        if let Some((first, second)) = word.split_once('-') {
            return Ok(Move::Swap(parse_cell(first, size)?, parse_cell(second, size)?));
        }
        let action = match word.bytes().last().map(|letter| letter.to_ascii_lowercase()) {
            Some(b'r') => Move::TurnRight,
            Some(b'l') => Move::TurnLeft,
            Some(b'p') => Move::Pin,
            _ => refuse!(
                "“{}” isn't a move. 0,1-2,2 swaps two pieces, 0,1r and 0,1l turn one, and 0,1p \
                 pins it.",
                excerpt(word)
            ),
        };
        Ok(action(parse_cell(&word[..word.len() - 1], size)?))
    }

    fn write_move(&self, step: Move) -> String {
        step.word(self.board.size())
    }

    /// # Panics
    /// If it names a cell that isn't on the board.
    fn make(&mut self, action: Move) -> Result<(), ArrangeError> {
        match action {
            Move::Swap(first, second) if first == second => return Err(ArrangeError::SameCell),
            Move::Swap(first, second) => {
                self.check_free(first)?;
                self.check_free(second)?;
                self.board.pieces.swap(first, second);
            }
            Move::TurnRight(cell) => self.turn(cell, 1)?,
            Move::TurnLeft(cell) => self.turn(cell, 3)?,
            Move::Pin(cell) => {
                assert!(cell < self.board.pieces.len());
                self.pins ^= 1 << cell;
            }
        }
        Ok(())
    }
}

impl Position for Pieces {
    fn status(&self) -> Status {
        if self.board.is_solved() { Status::Won } else { Status::Playing }
    }

    fn options(&self) -> Params {
        let size = self.board.size();
        let pinned = (0..size.area()).filter(|&cell| self.is_pinned(cell));
        let pins: Vec<String> = pinned.map(|cell| cell_word(cell, size)).collect();
        if pins.is_empty() { Params::new() } else { Params::new().with("pins", pins.join(" ")) }
    }

    fn size(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}
