use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::excerpt;
use crate::{Refusal, Size, refuse};

/// How many rows or columns a board may have.
pub const SIDES: RangeInclusive<usize> = 2..=16;

/// The number that stands for the gap.
pub const GAP: u8 = 0;

/// Why some numbers don't make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// A side is outside [`SIDES`].
    #[error("A sliding board has 2 to 16 rows and 2 to 16 columns; this one is {0}.")]
    Size(Size),
    /// There are too few or too many numbers.
    #[error("A {0} board has {area} cells, but there are {1} numbers.", area = .0.area())]
    Count(Size, usize),
    /// A number is too high for the board.
    #[error("There is no tile {1} on a {0} board: its tiles go up to {top}, and 0 is the gap.", top = .0.area() - 1)]
    NoSuchTile(Size, usize),
    /// One number stands twice, so another is missing.
    #[error("{twice} appears twice and {missing} is missing.")]
    Repeated {
        /// The number that stands twice.
        twice: usize,
        /// The lowest number that is missing.
        missing: usize,
    },
}

/// An arrangement of the tiles and the gap. It displays as `2 8 7/5 3 4/6 1 0`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    tiles: Vec<u8>,
    gap: usize,
}

impl Board {
    /// The board with `tiles`, row by row.
    pub fn new(size: Size, tiles: &[usize]) -> Result<Self, BoardError> {
        Self::check_size(size)?;
        if tiles.len() != size.area() {
            return Err(BoardError::Count(size, tiles.len()));
        }
        if let Some(&tile) = tiles.iter().find(|&&tile| tile >= size.area()) {
            return Err(BoardError::NoSuchTile(size, tile));
        }
        let mut counts = vec![0; size.area()];
        for &tile in tiles {
            counts[tile] += 1;
        }
        let twice = counts.iter().position(|&count| count > 1);
        if let Some((twice, missing)) = twice.zip(counts.iter().position(|&count| count == 0)) {
            return Err(BoardError::Repeated { twice, missing });
        }
        let tiles: Vec<u8> = tiles.iter().map(|&tile| tile as u8).collect();
        let gap = tiles.iter().position(|&tile| tile == GAP).unwrap_or_default();
        Ok(Self { size, tiles, gap })
    }

    /// The tiles in order, with the gap at the lower right.
    ///
    /// ```
    /// # use ninefold_core::{Size, sliding::Board};
    /// assert_eq!(Board::identity(Size::new(2, 3))?.to_string(), "1 2 3/4 5 0");
    /// # Ok::<(), ninefold_core::Refusal>(())
    /// ```
    pub fn identity(size: Size) -> Result<Self, BoardError> {
        Self::check_size(size)?;
        Self::new(size, &(1..size.area()).chain([0]).collect::<Vec<_>>())
    }

    pub(super) fn check_size(size: Size) -> Result<(), BoardError> {
        let fits = SIDES.contains(&size.rows) && SIDES.contains(&size.cols);
        if fits { Ok(()) } else { Err(BoardError::Size(size)) }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile on each cell.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The cell of the gap.
    pub fn gap(&self) -> usize {
        self.gap
    }

    /// The cell of each tile.
    pub fn cells(&self) -> Vec<usize> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    /// Exchanges what two cells hold, whether or not the rules allow it.
    pub(crate) fn swap(&mut self, first: usize, second: usize) {
        self.tiles.swap(first, second);
        if let Some(cell) = [first, second].into_iter().find(|&cell| self.tiles[cell] == GAP) {
            self.gap = cell;
        }
    }

    /// Whether sliding can turn this board into `other`.
    ///
    /// Each move is one exchange and takes the gap one step. So the number of exchanges between the
    /// boards and the distance between their gaps must be both even or both odd, and Johnson and
    /// Story (1879) showed that this is enough.
    pub fn can_reach(&self, other: &Self) -> bool {
        if self.size != other.size {
            return false;
        }
        let homes = other.cells();
        let mut order: Vec<usize> =
            self.tiles.iter().map(|&tile| homes[usize::from(tile)]).collect();
        let mut exchanges = 0;
        for cell in 0..order.len() {
            while order[cell] != cell {
                let home = order[cell];
                order.swap(cell, home);
                exchanges += 1;
            }
        }
        exchanges % 2 == self.size.distance(self.gap, other.gap) % 2
    }

    /// The board as the course's program prints it: rows like `[1][2]`, then the count of `moves`.
    pub fn console(&self, moves: usize) -> String {
        let rows = self.to_string().replace(' ', "][").replace('/', "]\n[");
        format!("[{rows}]\nNumber of moves is {moves}")
    }
}

/// Reads a board as it displays.
impl FromStr for Board {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let Some((size, tiles)) =
            Size::read_rows(text, |row| row.split(' ').map(|it| it.parse().ok()).collect())
        else {
            refuse!("“{}” isn't rows of tiles, such as 1 2 3/8 0 4/7 6 5.", excerpt(text));
        };
        Ok(Self::new(size, &tiles)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.write_rows(f, &self.tiles, " ")
    }
}
