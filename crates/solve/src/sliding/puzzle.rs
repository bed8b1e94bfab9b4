//! A puzzle in the one form that all the searches take.

use ninefold_core::Size;
use ninefold_core::sliding::Sliding;

pub(super) const MAX_AREA: usize = 256;

/// All that tables depend on: the size, and the gap's cell in the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub size: Size,
    pub home: usize,
}

/// A board whose tiles are numbered by their home cells, so that every goal is `0 1 2 …`.
///
/// It is turned to be no wider than tall, with the gap's home towards the lower right. So the top
/// row is always the line to solve first, and goals that mirror each other share their tables.
#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub shape: Shape,
    pub gap: usize,
    pub tiles: Vec<u8>,
    /// The number that the player sees on each tile.
    pub names: Vec<u8>,
}

impl Puzzle {
    pub fn new(sliding: &Sliding) -> Self {
        let (board, target) = (sliding.board(), sliding.target());
        let homes = target.cells();
        let tiles = board.tiles().iter().map(|&tile| homes[usize::from(tile)] as u8).collect();
        let shape = Shape { size: board.size(), home: target.gap() };
        Self { shape, gap: board.gap(), tiles, names: target.tiles().into() }.upright()
    }

    fn upright(&self) -> Self {
        let Shape { size, home } = self.shape;
        let (row, col) = size.row_col(home);
        let (far_row, far_col) = (row.max(size.rows - 1 - row), col.max(size.cols - 1 - col));
        let transposed = (size.rows, far_row) < (size.cols, far_col);
        let turned = if transposed { Size::new(size.cols, size.rows) } else { size };
        self.mapped(turned, 0, |cell| {
            let (r, c) = size.row_col(cell);
            let r = if far_row == row { r } else { size.rows - 1 - r };
            let c = if far_col == col { c } else { size.cols - 1 - c };
            if transposed { c * size.rows + r } else { r * size.cols + c }
        })
    }

    /// The puzzle of getting from the goal to this board. Its solutions are this one's, backwards.
    pub fn reversed(&self) -> Self {
        let tiles = (0..self.tiles.len()).map(|tile| self.cell_of(tile) as u8).collect();
        let names = self.tiles.iter().map(|&tile| self.names[usize::from(tile)]).collect();
        let shape = Shape { home: self.gap, ..self.shape };
        Self { shape, gap: self.shape.home, tiles, names }.upright()
    }

    /// What is left once the top row is solved.
    pub fn without_top_row(&self) -> Self {
        let Size { rows, cols } = self.shape.size;
        self.mapped(Size::new(rows - 1, cols), cols, |cell| cell - cols).upright()
    }

    /// The cells from `first` on, each taken to its `image` on a board of `size`.
    fn mapped(&self, size: Size, first: usize, image: impl Fn(usize) -> usize) -> Self {
        let (mut tiles, mut names) = (vec![0; size.area()], vec![0; size.area()]);
        for cell in first..self.tiles.len() {
            tiles[image(cell)] = image(self.tiles[cell].into()) as u8;
            names[image(cell)] = self.names[cell];
        }
        let shape = Shape { size, home: image(self.shape.home) };
        Self { shape, gap: image(self.gap), tiles, names }
    }

    /// Takes the gap along `path`, and notes the moves as the player would write them.
    pub fn follow(&mut self, path: &[u8], moves: &mut Vec<u8>) {
        for cell in path.iter().map(|&cell| usize::from(cell)) {
            let name = self.names[usize::from(self.tiles[cell])];
            // Sliding one tile twice undoes the move.
            if moves.pop_if(|last| *last == name).is_none() {
                moves.push(name);
            }
            self.tiles.swap(self.gap, cell);
            self.gap = cell;
        }
    }

    pub fn cell_of(&self, tile: usize) -> usize {
        self.tiles.iter().position(|&other| usize::from(other) == tile).unwrap_or(tile)
    }

    /// Whether the first `count` cells hold their own tiles.
    pub fn is_solved_up_to(&self, count: usize) -> bool {
        self.tiles[..count].iter().enumerate().all(|(cell, &tile)| cell == usize::from(tile))
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved_up_to(self.tiles.len())
    }

    /// Each tile with its cell, leaving out the gap.
    pub fn placed(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = self.tiles.iter().enumerate().map(|(cell, &tile)| (usize::from(tile), cell));
        all.filter(|&(_, cell)| cell != self.gap)
    }

    /// The sum of the tiles' distances from home.
    pub fn manhattan(&self) -> usize {
        self.placed().map(|(tile, cell)| self.shape.size.distance(tile, cell)).sum()
    }

    /// The tiles in an array, which a search can copy without allocating.
    pub fn array<const CELLS: usize>(&self) -> [u8; CELLS] {
        let mut array = [0; CELLS];
        array[..self.tiles.len()].copy_from_slice(&self.tiles);
        array
    }
}

/// One move of the gap. The tile goes the other way.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub(super) struct GapMove {
    pub from: u8,
    pub to: u8,
    /// A [`Direction`](ninefold_core::Direction) as a number.
    pub way: u8,
}

impl GapMove {
    /// The tile that this step moves.
    #[inline]
    pub fn tile(self, tiles: &[u8]) -> usize {
        tiles[usize::from(self.to)].into()
    }

    /// Moves the tile. What the gap's cell then holds means nothing.
    #[inline]
    pub fn apply(self, tiles: &mut [u8]) {
        tiles[usize::from(self.from)] = tiles[usize::from(self.to)];
    }
}
