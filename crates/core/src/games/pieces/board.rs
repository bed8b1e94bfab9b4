use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Piece;
use crate::text::excerpt;
use crate::{Direction, Refusal, Size, refuse};

/// How many rows or columns a board may have.
pub const SIDES: RangeInclusive<usize> = 2..=8;

/// A piece on every cell. It displays as `S2G2B1G2 S1O2B2O1/S2B1G1S1 G1O2O2B2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    pub(super) pieces: Vec<Piece>,
}

impl Board {
    /// The board with `pieces`, row by row.
    pub fn new(size: Size, pieces: Vec<Piece>) -> Result<Self, Refusal> {
        if !SIDES.contains(&size.rows) || !SIDES.contains(&size.cols) {
            refuse!("A board of pieces has 2 to 8 rows and 2 to 8 columns; this one is {size}.");
        }
        if pieces.len() != size.area() {
            refuse!("A {size} board takes {} pieces, but there are {}.", size.area(), pieces.len());
        }
        Ok(Self { size, pieces })
    }

    /// A board of the same size with `piece(cell)` on each cell.
    #[must_use]
    pub fn refilled(&self, piece: impl FnMut(usize) -> Piece) -> Self {
        Self { size: self.size, pieces: (0..self.size.area()).map(piece).collect() }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece on each cell.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Whether the seam on one side of `cell` shows a whole picture, or `None` at the rim.
    pub fn matches(&self, cell: usize, direction: Direction) -> Option<bool> {
        let neighbour = self.pieces[self.size.step(cell, direction)?];
        Some(self.pieces[cell].side(direction).mate() == neighbour.side(direction.opposite()))
    }

    /// Each seam, as the cell to its left or above it and the way from there.
    pub fn seams(&self) -> impl Iterator<Item = (usize, Direction)> {
        (0..2 * self.size.area())
            .map(|index| (index / 2, [Direction::Right, Direction::Down][index % 2]))
            .filter(|&(cell, direction)| self.size.step(cell, direction).is_some())
    }

    /// The seams that show no whole picture.
    pub fn wrong_seams(&self) -> impl Iterator<Item = (usize, Direction)> {
        self.seams().filter(|&(cell, direction)| self.matches(cell, direction) == Some(false))
    }

    /// Whether every seam shows a whole picture.
    pub fn is_solved(&self) -> bool {
        self.wrong_seams().next().is_none()
    }

    /// The whole board after a quarter turn clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        let size = Size::new(self.size.cols, self.size.rows);
        let piece = |cell| {
            let (row, col) = size.row_col(cell);
            self.pieces[(size.cols - 1 - col) * size.rows + row].turned(1)
        };
        Self { size, pieces: (0..size.area()).map(piece).collect() }
    }

    /// For each piece, a cell of `set` that holds it, and no cell twice. `None` for a piece that
    /// `set` hasn't, or has too few of.
    pub fn places_in(&self, set: &Self) -> Vec<Option<usize>> {
        let mut places = Vec::new();
        for &piece in &self.pieces {
            let holds = |&cell: &usize| set.pieces[cell].turns_to(piece).is_some();
            places.push(
                (0..set.pieces.len()).filter(holds).find(|&cell| !places.contains(&Some(cell))),
            );
        }
        places
    }

    /// The first cell whose piece can't have come from `set`.
    pub fn first_stranger(&self, set: &Self) -> Option<usize> {
        self.places_in(set).iter().position(Option::is_none)
    }
}

/// Reads a board as it displays.
impl FromStr for Board {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let Some((size, pieces)) =
            Size::read_rows(text, |row| row.split(' ').map(|it| it.parse().ok()).collect())
        else {
            refuse!("“{}” isn't rows of pieces with “/” between them.", excerpt(text));
        };
        Self::new(size, pieces)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.write_rows(f, &self.pieces, " ")
    }
}
