//! All the ways in which a few tiles can stand on a board, and the moves between them.
//!
//! A placement is a *class* (which cells the tiles are on, and which pocket of the other cells the
//! gap is in) and an [order](super::orders) (which tile is on which of those cells). A move changes
//! the class in the same way for every order, so each is updated by a look-up of its own.

use ninefold_core::{Direction, Size};

use super::orders::{Leap, MAX_TILES, Orders};

/// How many sets of cells, or classes, are worked out in one go.
const CHUNK: usize = 300;

/// A placement: its class in the high bits, and its order in the low ones.
pub(super) type Spot = u32;

/// Every pair of neighbouring cells. A move is known by the place of its pair in this list.
pub(in crate::sliding) fn borders(size: Size) -> Vec<[usize; 2]> {
    let from =
        |cell| [Direction::Right, Direction::Down].map(|way| Some([cell, size.step(cell, way)?]));
    (0..size.area()).flat_map(from).flatten().collect()
}

/// Two sets of cells, a bit a cell.
#[derive(Clone, Copy)]
struct CellClass {
    taken: u32,
    pocket: u32,
}

pub(super) struct Space {
    size: Size,
    borders: Vec<[usize; 2]>,
    pub orders: Orders,
    classes: Vec<CellClass>,
    /// By the rank of a set of cells, its first class.
    first_class: Vec<u32>,
    /// By class and border: the class after a tile crosses it, with its leap in place of an order.
    edges: Vec<u32>,
    /// By class, the borders that a tile can cross, a bit each. The other edges mean nothing.
    open: Vec<u64>,
    /// By cell and count, the binomial coefficient.
    choose: Vec<[u32; MAX_TILES + 1]>,
    /// The next set of cells to list.
    next_set: u32,
    first_column: u32,
    dark_cells: u32,
}

impl Space {
    /// A space that is yet to be [built](Self::advance).
    pub fn new(size: Size, tiles: usize) -> Self {
        let mut choose = vec![std::array::from_fn(|count| u32::from(count == 0))];
        for cell in 0..size.area() {
            let last: [u32; MAX_TILES + 1] = choose[cell];
            choose.push(std::array::from_fn(|n| if n == 0 { 1 } else { last[n] + last[n - 1] }));
        }
        let cells_where = |test: fn((usize, usize)) -> bool| {
            (0..size.area()).filter(|&cell| test(size.row_col(cell))).map(|cell| 1 << cell).sum()
        };
        Self {
            size,
            borders: borders(size),
            orders: Orders::new(tiles, size.cols),
            classes: Vec::new(),
            first_class: Vec::new(),
            edges: Vec::new(),
            open: Vec::new(),
            choose,
            next_set: (1 << tiles) - 1,
            first_column: cells_where(|(_, col)| col == 0),
            dark_cells: cells_where(|(row, col)| (row + col) % 2 == 1),
        }
    }

    /// Builds on for a moment, and says whether the space is complete.
    pub fn advance(&mut self, work: &mut u64) -> bool {
        for _ in 0..CHUNK {
            if self.next_set >> self.size.area() == 0 {
                self.list_classes();
                *work += 2;
            } else if let Some(&class) = self.classes.get(self.open.len()) {
                self.list_edges(class);
                *work += 5;
            } else {
                return true;
            }
        }
        false
    }

    fn list_classes(&mut self) {
        let taken = self.next_set;
        self.first_class.push(self.classes.len() as u32);
        let mut free = !taken & ((1 << self.size.area()) - 1);
        while free != 0 {
            let (mut pocket, mut grown) = (0, free & free.wrapping_neg());
            while grown != pocket {
                pocket = grown;
                grown |=
                    Direction::ALL.iter().fold(0, |all, &way| all | self.shift(pocket, way)) & free;
            }
            self.classes.push(CellClass { taken, pocket });
            free ^= pocket;
        }
        // Gosper's hack: the next higher number with as many bits.
        let carried = taken + (taken & taken.wrapping_neg());
        self.next_set = carried | (taken ^ carried) >> (2 + taken.trailing_zeros());
    }

    fn list_edges(&mut self, CellClass { taken, pocket }: CellClass) {
        assert!(self.classes.len() < 1 << (Spot::BITS - self.orders.bits), "a spot holds a class");
        self.edges.reserve_exact(self.classes.len() * self.borders.len() - self.edges.len());
        let first = self.edges.len();
        self.edges.resize(first + self.borders.len(), 0);
        let open = self.borders.iter().rev().fold(0, |open, &[one, other]| {
            let crosses = |cell: usize, gap: usize| (taken >> cell) & (pocket >> gap) & 1;
            open << 1 | u64::from(crosses(one, other) | crosses(other, one))
        });
        for border in ones(open) {
            let [one, other] = self.borders[border];
            let (cell, gap) = if taken >> one & 1 == 1 { (one, other) } else { (other, one) };
            let after = taken ^ 1 << cell ^ 1 << gap;
            let leap = Leap::new(slot(taken, cell), slot(after, gap));
            self.edges[first + border] = self.spot(self.class(after, cell), leap.0);
        }
        self.open.push(open);
    }

    /// Takes each of `cells` one step. Those that go below the board are the caller's to drop.
    fn shift(&self, cells: u32, way: Direction) -> u32 {
        match way {
            Direction::Up => cells >> self.size.cols,
            Direction::Right => cells << 1 & !self.first_column,
            Direction::Down => cells << self.size.cols,
            Direction::Left => (cells & !self.first_column) >> 1,
        }
    }

    fn class(&self, taken: u32, gap: usize) -> usize {
        let rank: u32 = ones(taken.into()).zip(1..).map(|(cell, nth)| self.choose[cell][nth]).sum();
        let first = self.first_class[rank as usize] as usize;
        first + self.classes[first..].iter().take_while(|it| it.pocket >> gap & 1 == 0).count()
    }

    pub fn classes(&self) -> usize {
        self.classes.len()
    }

    #[inline(always)]
    pub fn spot(&self, class: usize, order: u32) -> Spot {
        (class as u32) << self.orders.bits | order
    }

    #[inline(always)]
    pub fn parts(&self, spot: Spot) -> (usize, u32) {
        ((spot >> self.orders.bits) as usize, spot & !(u32::MAX << self.orders.bits))
    }

    /// The spot with the tiles on `cells`.
    pub fn placement(&self, cells: &[u8], gap: usize) -> Spot {
        let taken: u32 = cells.iter().map(|cell| 1 << cell).sum();
        let slots: Vec<u8> = cells.iter().map(|&cell| slot(taken, cell.into()) as u8).collect();
        self.spot(self.class(taken, gap), Orders::of(&slots))
    }

    /// 0 or 1, and every move changes it.
    pub fn parity(&self, spot: Spot) -> u8 {
        (self.classes[self.parts(spot).0].taken & self.dark_cells).count_ones() as u8 % 2
    }

    /// The moves from `class`: where each leads, and its leap.
    pub fn edges(&self, class: usize) -> impl Iterator<Item = (usize, Leap)> {
        let edges = &self.edges[class * self.borders.len()..];
        let parts = ones(self.open[class]).map(|border| self.parts(edges[border]));
        parts.map(|(class, leap)| (class, Leap(leap)))
    }

    /// Where it is kept what becomes of `spot` when one of the tiles crosses `border`.
    #[inline(always)]
    pub fn edge(&self, spot: Spot, border: u8) -> &u32 {
        &self.edges[self.parts(spot).0 * self.borders.len() + usize::from(border)]
    }

    /// The spot at the other end of an [`edge`](Self::edge).
    #[inline(always)]
    pub fn after(&self, spot: Spot, edge: u32) -> Spot {
        let (order, leap) = (self.parts(spot).1, self.parts(edge).1);
        edge ^ leap | self.orders.after(order, Leap(leap))
    }
}

/// How many of the `taken` cells come before `cell`.
fn slot(taken: u32, cell: usize) -> usize {
    (taken & ((1 << cell) - 1)).count_ones() as usize
}

/// The places of the bits that are set, from the lowest.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
