use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::excerpt;
use crate::{Refusal, Size, refuse};

/// How many rows or columns a board may have.
pub const SIDES: RangeInclusive<usize> = 1..=30;

/// How many colours a board may have.
pub const MAX_COLORS: usize = 9;

/// What stands for a cell with no marble. A marble is the capital letter of its colour.
pub const EMPTY: u8 = b'.';

/// Marbles on a grid. It displays as `..A/CDE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: Vec<u8>,
}

impl Board {
    /// The board with `cells`, row by row.
    pub fn new(size: Size, cells: Vec<u8>) -> Result<Self, Refusal> {
        Self::check_size(size)?;
        if cells.len() != size.area() {
            refuse!("A {size} board has {} cells, but there are {}.", size.area(), cells.len());
        }
        if let Some(cell) = cells.iter().position(|&c| c != EMPTY && !c.is_ascii_uppercase()) {
            refuse!("What is at {} is neither a marble nor an empty cell.", size.place(cell));
        }
        let board = Self { size, cells };
        match board.census().len() {
            ..=MAX_COLORS => Ok(board),
            colors => refuse!("A Puzzler board has at most 9 colours; this one has {colors}."),
        }
    }

    pub(super) fn check_size(size: Size) -> Result<(), Refusal> {
        if !SIDES.contains(&size.rows) || !SIDES.contains(&size.cols) {
            refuse!("A Puzzler board has 1 to 30 rows and 1 to 30 columns; this one is {size}.");
        }
        Ok(())
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What is on each cell.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// How many marbles there are.
    pub fn marbles(&self) -> usize {
        self.cells.iter().filter(|&&color| color != EMPTY).count()
    }

    /// The colours on the board in alphabetical order, each with its number of marbles.
    pub fn census(&self) -> Vec<(u8, usize)> {
        let mut counts = [0; 26];
        for color in self.cells.iter().filter(|&&color| color != EMPTY) {
            counts[usize::from(color - b'A')] += 1;
        }
        (b'A'..=b'Z').zip(counts).filter(|&(_, count)| count > 0).collect()
    }

    /// The marble on `cell` and all that are joined to it by its colour, nearest first. An empty
    /// cell has no group.
    pub fn group(&self, cell: usize) -> Vec<usize> {
        match self.cells.get(cell) {
            None | Some(&EMPTY) => Vec::new(),
            Some(&color) => flood(self.size, cell, |other| self.cells[other] == color),
        }
    }

    /// Whether the marble on `cell` touches one of its colour.
    pub fn is_removable(&self, cell: usize) -> bool {
        let color = self.cells[cell];
        color != EMPTY && self.size.neighbours(cell).any(|other| self.cells[other] == color)
    }

    /// The board on which each cell holds what was at its origin.
    pub(super) fn moved(&self, origins: &[Option<usize>]) -> Self {
        let cells = origins.iter().map(|origin| origin.map_or(EMPTY, |cell| self.cells[cell]));
        Self { size: self.size, cells: cells.collect() }
    }
}

/// `start` and the cells that can be reached from it through cells that belong, nearest first.
pub(super) fn flood(size: Size, start: usize, belongs: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut seen = vec![false; size.area()];
    seen[start] = true;
    let (mut found, mut next) = (vec![start], 0);
    while let Some(&cell) = found.get(next) {
        for other in size.neighbours(cell) {
            if !std::mem::replace(&mut seen[other], true) && belongs(other) {
                found.push(other);
            }
        }
        next += 1;
    }
    found
}

/// Reads a board as it displays.
impl FromStr for Board {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let Some((size, cells)) = Size::read_rows(text, |row| Some(row.into())) else {
            refuse!("The rows of “{}” differ in length.", excerpt(text));
        };
        Self::new(size, cells)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.write_rows(f, self.cells.iter().copied().map(char::from), "")
    }
}
