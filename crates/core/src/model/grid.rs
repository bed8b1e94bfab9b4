use std::fmt;
use std::ops::RangeInclusive;

use crate::{Params, Refusal};

/// One of the four ways to go on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way back.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction as a word in lower case.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// The shape of a grid. Its cells are numbered row by row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A grid of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The size that the options `rows` and `cols` ask for. One of them alone asks for a square,
    /// and neither for a square of `default`.
    pub(crate) fn from_options(
        options: &Params,
        sides: RangeInclusive<usize>,
        default: usize,
    ) -> Result<Self, Refusal> {
        let rows = options.number("rows", sides.clone())?;
        let cols = options.number("cols", sides)?;
        Ok(Self::new(rows.or(cols).unwrap_or(default), cols.or(rows).unwrap_or(default)))
    }

    /// The options `rows` and `cols` that ask for this size.
    pub fn to_options(self) -> Params {
        Params::new().with("rows", self.rows).with("cols", self.cols)
    }

    /// The size and the cells of a text that has `/` between its rows, if `read_row` reads each and
    /// they have one length.
    pub(crate) fn read_rows<T>(
        text: &str,
        read_row: impl Fn(&str) -> Option<Vec<T>>,
    ) -> Option<(Self, Vec<T>)> {
        let rows: Vec<Vec<T>> = text.split('/').map(read_row).collect::<Option<_>>()?;
        let size = Self::new(rows.len(), rows[0].len());
        let is_even = rows.iter().all(|row| row.len() == size.cols);
        is_even.then(|| (size, rows.into_iter().flatten().collect()))
    }

    /// Writes `cells` with `/` between the rows, and `divider` between the cells of a row.
    pub(crate) fn write_rows(
        self,
        f: &mut fmt::Formatter<'_>,
        cells: impl IntoIterator<Item: fmt::Display>,
        divider: &str,
    ) -> fmt::Result {
        for (index, cell) in cells.into_iter().enumerate() {
            if index > 0 {
                f.write_str(if index % self.cols == 0 { "/" } else { divider })?;
            }
            write!(f, "{cell}")?;
        }
        Ok(())
    }

    /// How many cells there are.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The cell at `row` and `col`, if that is on the grid.
    #[inline]
    pub fn cell(self, row: usize, col: usize) -> Option<usize> {
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// The row and column of `cell`.
    #[inline]
    pub const fn row_col(self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// The cell one step from `cell`, unless that is off the grid.
    #[inline]
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, col) = self.row_col(cell);
        match direction {
            Direction::Up => self.cell(row.checked_sub(1)?, col),
            Direction::Right => self.cell(row, col + 1),
            Direction::Down => self.cell(row + 1, col),
            Direction::Left => self.cell(row, col.checked_sub(1)?),
        }
    }

    /// The cells beside `cell`, clockwise from above.
    #[inline]
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    /// The cells from `cell`, which is left out, to the edge.
    pub fn ray(self, cell: usize, direction: Direction) -> impl Iterator<Item = usize> {
        std::iter::successors(self.step(cell, direction), move |&at| self.step(at, direction))
    }

    /// How many steps lie between two cells.
    #[inline]
    pub const fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.row_col(from), self.row_col(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// Where `cell` is, in words for a player, who counts from 1.
    pub fn place(self, cell: usize) -> String {
        let (row, col) = self.row_col(cell);
        format!("row {}, column {}", row + 1, col + 1)
    }
}

/// Rows first: `3×5`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
