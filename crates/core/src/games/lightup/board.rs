use std::ops::RangeInclusive;

use crate::{Direction, Size};

/// How long a board's sides may be.
pub const SIDES: RangeInclusive<usize> = 1..=128;

/// What is on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Nothing.
    Empty,
    /// A light, which shines along its row and column as far as the next blocks.
    Light,
    /// A block without a number.
    Block,
    /// A block that needs exactly this many lights beside it, from 0 to 4.
    Clue(u8),
}

impl Field {
    /// Whether this stops light: a block with or without a number.
    #[inline]
    pub fn is_block(self) -> bool {
        matches!(self, Self::Block | Self::Clue(_))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Empty => "nothing",
            Self::Light => "a light",
            Self::Block => "a plain block",
            Self::Clue(_) => "a numbered block",
        }
    }
}

/// Why a board can't be made, asked or changed in some way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// A side is outside [`SIDES`].
    #[error("A Light Up board has 1 to 128 cells a side, so it can't be {0}.")]
    Size(Size),
    /// There are more or fewer fields than cells.
    #[error("A {0} board has {area} cells, not {1}.", area = .0.area())]
    Count(Size, usize),
    /// This row and column aren't on the board.
    #[error("The cell {0},{1} is off the board.")]
    Outside(usize, usize),
    /// No cell has that many neighbours.
    #[error("A block's number is 0 to 4, not {0}.")]
    Constraint(u8),
    /// The cell at this row and column holds another kind of field than the operation is for.
    #[error("The cell {0},{1} holds {what}.", what = .2.name())]
    Holds(usize, usize, Field),
}

/// A grid of blocks and lights. It displays as its description string, and parses from one.
///
/// Only [`clear`](Self::clear) turns one kind of field into another: the setters refuse to, so that
/// no slip changes the puzzle.
///
/// ```
/// # use ninefold_core::{Size, lightup::Board};
/// let mut board = Board::new(Size::new(3, 3))?;
/// board.set_constraint(1, 1, 4)?;
/// board.set_light(0, 1)?;
/// assert_eq!(board.to_string(), "3:aLb4d");
/// assert!(board.is_lit(0, 2)?);
/// assert!(board.set_light(1, 1).is_err());
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    fields: Vec<Field>,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Result<Self, BoardError> {
        Ok(Self { size: Self::check_size(size)?, fields: vec![Field::Empty; size.area()] })
    }

    /// A board with these fields, row by row.
    pub fn from_fields(size: Size, fields: Vec<Field>) -> Result<Self, BoardError> {
        if fields.len() != Self::check_size(size)?.area() {
            return Err(BoardError::Count(size, fields.len()));
        }
        for &field in &fields {
            if let Field::Clue(number @ 5..) = field {
                return Err(BoardError::Constraint(number));
            }
        }
        Ok(Self { size, fields })
    }

    pub(super) fn check_size(size: Size) -> Result<Size, BoardError> {
        let fits = SIDES.contains(&size.rows) && SIDES.contains(&size.cols);
        if fits { Ok(size) } else { Err(BoardError::Size(size)) }
    }

    /// The board's shape.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// All fields, row by row.
    #[inline]
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    pub(super) fn cell(&self, row: usize, col: usize) -> Result<usize, BoardError> {
        self.size.cell(row, col).ok_or(BoardError::Outside(row, col))
    }

    /// What is on a cell.
    pub fn field(&self, row: usize, col: usize) -> Result<Field, BoardError> {
        Ok(self.fields[self.cell(row, col)?])
    }

    /// Whether a cell has neither a light nor a block.
    pub fn is_empty(&self, row: usize, col: usize) -> Result<bool, BoardError> {
        Ok(self.field(row, col)? == Field::Empty)
    }

    /// Whether a cell has a light.
    pub fn is_light(&self, row: usize, col: usize) -> Result<bool, BoardError> {
        Ok(self.field(row, col)? == Field::Light)
    }

    /// Whether a cell has a block, with or without a number.
    pub fn is_block(&self, row: usize, col: usize) -> Result<bool, BoardError> {
        Ok(self.field(row, col)?.is_block())
    }

    /// Whether a cell has a block with a number.
    pub fn is_constrained_block(&self, row: usize, col: usize) -> Result<bool, BoardError> {
        Ok(matches!(self.field(row, col)?, Field::Clue(_)))
    }

    /// The number on a block. Any other field is an error.
    pub fn constraint(&self, row: usize, col: usize) -> Result<u8, BoardError> {
        match self.field(row, col)? {
            Field::Clue(number) => Ok(number),
            other => Err(BoardError::Holds(row, col, other)),
        }
    }

    /// How many of a cell's four neighbours have a light.
    pub fn lights_beside(&self, row: usize, col: usize) -> Result<usize, BoardError> {
        Ok(self.lights_around(self.cell(row, col)?).count())
    }

    pub(super) fn lights_around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.size.neighbours(cell).filter(|&other| self.fields[other] == Field::Light)
    }

    /// Whether a cell has a light or sees one. A block is never lit.
    pub fn is_lit(&self, row: usize, col: usize) -> Result<bool, BoardError> {
        let cell = self.cell(row, col)?;
        let shines = |other: usize| self.fields[other] == Field::Light;
        let sees_light = || Direction::ALL.into_iter().any(|way| self.sight(cell, way).any(shines));
        Ok(shines(cell) || (!self.fields[cell].is_block() && sees_light()))
    }

    /// The cells from `cell`, which is left out, to the next block or the edge.
    #[inline]
    pub fn sight(&self, cell: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let Size { rows, cols } = self.size;
        let (row, col) = self.size.row_col(cell);
        // A stride spares `Size::ray`'s division at each cell, which was most of encoding a board.
        let (room, stride) = match direction {
            Direction::Up => (row, cols.wrapping_neg()),
            Direction::Right => (cols - 1 - col, 1),
            Direction::Down => (rows - 1 - row, cols),
            Direction::Left => (col, usize::MAX),
        };
        (1..room + 1)
            .map(move |steps| cell.wrapping_add(stride.wrapping_mul(steps)))
            .take_while(|&other| !self.fields[other].is_block())
    }

    /// The cells with a light, in reading order.
    pub fn lights(&self) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(|&cell| self.fields[cell] == Field::Light)
    }

    /// The puzzle alone.
    #[must_use]
    pub fn without_lights(&self) -> Self {
        let keep = |&field| if field == Field::Light { Field::Empty } else { field };
        Self { size: self.size, fields: self.fields.iter().map(keep).collect() }
    }

    /// Empties a cell, whatever is on it.
    pub fn clear(&mut self, row: usize, col: usize) -> Result<(), BoardError> {
        let cell = self.cell(row, col)?;
        self.fields[cell] = Field::Empty;
        Ok(())
    }

    /// Takes away a light, if there is one. A block is an error.
    pub fn set_empty(&mut self, row: usize, col: usize) -> Result<(), BoardError> {
        self.set(row, col, Field::Empty)
    }

    /// Puts a light on a cell that isn't a block.
    pub fn set_light(&mut self, row: usize, col: usize) -> Result<(), BoardError> {
        self.set(row, col, Field::Light)
    }

    /// Puts a plain block on a cell that is empty or has one.
    pub fn set_block(&mut self, row: usize, col: usize) -> Result<(), BoardError> {
        self.set(row, col, Field::Block)
    }

    /// Puts a numbered block on an empty cell, or changes a block's number.
    pub fn set_constraint(&mut self, row: usize, col: usize, number: u8) -> Result<(), BoardError> {
        if number > 4 {
            return Err(BoardError::Constraint(number));
        }
        self.set(row, col, Field::Clue(number))
    }

    fn set(&mut self, row: usize, col: usize, new: Field) -> Result<(), BoardError> {
        let cell = self.cell(row, col)?;
        match (self.fields[cell], new) {
            (Field::Empty, _)
            | (Field::Light, Field::Light | Field::Empty)
            | (Field::Block, Field::Block)
            | (Field::Clue(_), Field::Clue(_)) => self.fields[cell] = new,
            (old, _) => return Err(BoardError::Holds(row, col, old)),
        }
        Ok(())
    }
}
