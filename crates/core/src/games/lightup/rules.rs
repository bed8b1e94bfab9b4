use std::fmt;

use super::{Board, BoardError, DealOptions, Field, Lighting};
use crate::play::Play;
use crate::text::{excerpt, pair};
use crate::{Params, Position, Refusal, Size, Status, refuse};

/// What a player can leave on a cell that isn't a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellContent {
    /// A light.
    Light,
    /// A note that no light goes here. The rules take no notice of it.
    Mark,
    /// Neither.
    Nothing,
}

impl CellContent {
    const ALL: [Self; 3] = [Self::Light, Self::Mark, Self::Nothing];

    fn letter(self) -> char {
        ['L', 'X', 'E'][self as usize]
    }

    /// What a move puts, and on which row and column.
    pub(super) fn read_move(word: &str) -> Result<(Self, usize, usize), Refusal> {
        for put in Self::ALL {
            if let Some((row, col)) = word.strip_prefix(put.letter()).and_then(pair) {
                return Ok((put, row, col));
            }
        }
        refuse!("“{}” isn't a move: L, X or E and then row,col, as in L2,3.", excerpt(word))
    }

    /// The moves that put this on each of `cells`, each followed by a space: `L2,3 `.
    pub fn moves(self, size: Size, cells: &[usize]) -> String {
        let mut moves = String::new();
        for &cell in cells {
            let (row, col) = size.row_col(cell);
            moves += &format!("{}{row},{col} ", self.letter());
        }
        moves
    }
}

/// A move: a cell is to hold `put`, whatever it held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// What the cell is to hold.
    pub put: CellContent,
    /// The cell's row, from 0.
    pub row: usize,
    /// The cell's column, from 0.
    pub col: usize,
}

impl Placement {
    /// The move that leaves `put` on `cell`, on a board of `size`.
    pub fn at(put: CellContent, size: Size, cell: usize) -> Self {
        let (row, col) = size.row_col(cell);
        Self { put, row, col }
    }
}

/// How a numbered block stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueState {
    /// It needs more lights, and has room for them.
    Wanting,
    /// It has its lights.
    Met,
    /// It has more lights than it says.
    TooMany,
    /// It needs more lights than it has dark, unmarked neighbours.
    Starved,
}

/// A board with the player's lights and marks.
///
/// A move says what a cell is to hold, whatever it held: `L2,3` a light on row 2 and column 3,
/// `X2,3` a mark, `E2,3` nothing. Breaking a rule is allowed; it just doesn't win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LightUp {
    board: Board,
    marked: Vec<bool>,
}

impl LightUp {
    /// A game on `board`, with the lights that it has and no marks.
    pub fn new(board: Board) -> Self {
        Self { marked: vec![false; board.fields().len()], board }
    }

    /// A game on `board`, with the `marks` that [`Position::options`] wrote.
    pub(super) fn with_options(board: Board, options: &Params) -> Result<Self, Refusal> {
        let mut game = Self::new(board);
        for word in options.get("marks").unwrap_or_default().split_ascii_whitespace() {
            if !word.starts_with('X') {
                refuse!("“marks” must be moves such as X2,3, not “{}”.", excerpt(word));
            }
            game.make(game.read_move(word)?)?;
        }
        Ok(game)
    }

    /// Unlike the course's class, this refuses a description with too few or too many cells.
    pub(super) fn parse(text: &str, options: &Params) -> Result<Self, Refusal> {
        let board: Board = text.parse()?;
        if board.to_string() != text {
            refuse!("“{}” isn't a board as Ninefold writes it.", excerpt(text));
        }
        Self::with_options(board, options)
    }

    /// The blocks and lights.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the player has left on `cell`, or `None` for a block.
    pub fn at(&self, cell: usize) -> Option<CellContent> {
        match self.board.fields()[cell] {
            Field::Light => Some(CellContent::Light),
            Field::Empty if self.marked[cell] => Some(CellContent::Mark),
            Field::Empty => Some(CellContent::Nothing),
            Field::Block | Field::Clue(_) => None,
        }
    }

    /// The cells that hold `put`, in reading order.
    pub fn cells_with(&self, put: CellContent) -> Vec<usize> {
        (0..self.marked.len()).filter(|&cell| self.at(cell) == Some(put)).collect()
    }

    /// Makes a cell hold `put`.
    pub fn put(&mut self, put: CellContent, row: usize, col: usize) -> Result<(), BoardError> {
        match put {
            CellContent::Light => self.board.set_light(row, col)?,
            CellContent::Mark | CellContent::Nothing => self.board.set_empty(row, col)?,
        }
        self.marked[self.board.cell(row, col)?] = put == CellContent::Mark;
        Ok(())
    }

    /// How the numbered block on `cell` stands, if there is one. `lighting` is this board's.
    pub fn clue_state(&self, lighting: &Lighting, cell: usize) -> Option<ClueState> {
        let Field::Clue(number) = self.board.fields()[cell] else {
            return None;
        };
        let (mut lights, mut room) = (0, 0);
        for other in self.board.size().neighbours(cell) {
            lights += u8::from(self.board.fields()[other] == Field::Light);
            room += u8::from(lighting.is_dark(other) && !self.marked[other]);
        }
        Some(match number.checked_sub(lights) {
            None => ClueState::TooMany,
            Some(0) => ClueState::Met,
            Some(missing) if missing > room => ClueState::Starved,
            Some(_) => ClueState::Wanting,
        })
    }
}

impl Play for LightUp {
    type Move = Placement;
    type Error = BoardError;
    type Options = DealOptions;
    type Setup = ();

    fn read_move(&self, word: &str) -> Result<Placement, Refusal> {
        let (put, row, col) = CellContent::read_move(word)?;
        Ok(Placement { put, row, col })
    }

    fn write_move(&self, Placement { put, row, col }: Placement) -> String {
        format!("{}{row},{col}", put.letter())
    }

    fn make(&mut self, Placement { put, row, col }: Placement) -> Result<(), BoardError> {
        self.put(put, row, col)
    }
}

impl Position for LightUp {
    fn status(&self) -> Status {
        if Lighting::of(&self.board).is_solved() { Status::Won } else { Status::Playing }
    }

    fn options(&self) -> Params {
        let marks = CellContent::Mark.moves(self.board.size(), &self.cells_with(CellContent::Mark));
        if marks.is_empty() { Params::new() } else { Params::new().with("marks", marks.trim_end()) }
    }

    fn size(&self) -> Option<Size> {
        Some(self.board.size())
    }
}

impl fmt::Display for LightUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}
