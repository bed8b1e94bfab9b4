//! All the ways in which a few tiles can stand on a board, and the moves between them.
//!
//! A placement is a *class* (which cells the tiles are on, and which pocket of the other cells the
//! gap is in) and an *order* (which tile is on the first of those cells, which on the second…).
//! A move changes the class in the same way for every order, and a sideways move leaves the order
//! alone. So tables are built 64 placements at a time, and an index is updated by two look-ups.

use ninefold_core::{Direction, Size};

/// The most tiles in a group.
pub(super) const MAX_TILES: usize = 7;

/// How many sets of cells, or classes, are worked out in one go.
const CHUNK: usize = 300;

/// A move of one tile: the class that it leads to, and the tile's place in the order there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Edge(u32);

impl Edge {
    const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn class(self) -> usize {
        self.0 as usize / 8
    }

    #[inline]
    pub fn slot(self) -> usize {
        self.0 as usize % 8
    }
}

/// Two sets of cells, a bit a cell.
#[derive(Clone, Copy)]
struct Class {
    taken: u32,
    pocket: u32,
}

pub(super) struct Space {
    size: Size,
    pub tiles: usize,
    pub orders: usize,
    /// By order, the place of each tile in it.
    slots: Vec<[u8; 8]>,
    /// By a tile's place before and after a move, and by order: the new order.
    reorders: Vec<u16>,
    classes: Vec<Class>,
    /// By the rank of a set of cells, its first class.
    first_class: Vec<u32>,
    /// By class, the tile's place in the order, and the way that the gap goes.
    edges: Vec<Edge>,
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
        let orders: usize = (1..=tiles).product();
        let lists: Vec<Vec<u8>> = (0..orders).map(|order| list_of(order, tiles)).collect();
        let mut reorders = Vec::with_capacity(tiles * tiles * orders);
        for (from, to) in (0..tiles * tiles).map(|pair| (pair / tiles, pair % tiles)) {
            reorders.extend(lists.iter().map(|list| {
                let mut moved = [0; MAX_TILES];
                moved[..tiles].copy_from_slice(list);
                if from < to {
                    moved[from..=to].rotate_left(1)
                } else {
                    moved[to..=from].rotate_right(1)
                }
                order_of(&moved[..tiles]) as u16
            }));
        }
        let slots = lists.iter().map(|list| {
            std::array::from_fn(|tile| {
                list.iter().take_while(|&&it| it != tile as u8).count() as u8
            })
        });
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
            tiles,
            orders,
            slots: slots.collect(),
            reorders,
            classes: Vec::new(),
            first_class: Vec::new(),
            edges: Vec::new(),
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
            } else if let Some(&class) = self.classes.get(self.edges.len() / (4 * self.tiles)) {
                self.list_edges(class);
                *work += 2 * self.tiles as u64;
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
            self.classes.push(Class { taken, pocket });
            free ^= pocket;
        }
        // Gosper's hack: the next higher number with as many bits.
        let carried = taken + (taken & taken.wrapping_neg());
        self.next_set = carried | (taken ^ carried) >> (2 + taken.trailing_zeros());
    }

    fn list_edges(&mut self, Class { taken, pocket }: Class) {
        self.edges.reserve_exact(self.classes.len() * 4 * self.tiles - self.edges.len());
        for cell in ones(taken.into()) {
            for way in Direction::ALL {
                let gap = self.shift(1 << cell, way.opposite()) & pocket;
                self.edges.push(if gap == 0 {
                    Edge::NONE
                } else {
                    let after = taken ^ 1 << cell ^ gap;
                    Edge(self.class(after, cell) as u32 * 8 + (after & (gap - 1)).count_ones())
                });
            }
        }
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

    /// The class and order with the tiles on `cells`.
    pub fn placement(&self, cells: &[u8], gap: usize) -> (usize, usize) {
        let taken: u32 = cells.iter().map(|cell| 1 << cell).sum();
        let mut list = [0; MAX_TILES];
        for (tile, cell) in cells.iter().enumerate() {
            list[(taken & ((1 << cell) - 1)).count_ones() as usize] = tile as u8;
        }
        (self.class(taken, gap), order_of(&list[..self.tiles]))
    }

    /// 0 or 1, and every move changes it.
    pub fn parity(&self, class: usize) -> usize {
        (self.classes[class].taken & self.dark_cells).count_ones() as usize % 2
    }

    /// The moves from `class`, each with the place in the order of the tile that moves.
    pub fn edges(&self, class: usize) -> impl Iterator<Item = (usize, Edge)> {
        let edges = self.edges[class * 4 * self.tiles..][..4 * self.tiles].iter().enumerate();
        edges.filter(|(_, edge)| **edge != Edge::NONE).map(|(index, edge)| (index / 4, *edge))
    }

    /// What each order becomes when the tile in place `from` goes to place `to`.
    pub fn reorders(&self, from: usize, to: usize) -> &[u16] {
        &self.reorders[(from * self.tiles + to) * self.orders..][..self.orders]
    }

    /// The class and order after the gap goes `way` and so moves `tile`.
    #[inline(always)]
    pub fn after(&self, class: usize, order: usize, tile: usize, way: usize) -> (usize, usize) {
        let slot = usize::from(self.slots[order][tile % 8]);
        let edge = self.edges[(class * self.tiles + slot) * 4 + way];
        (
            edge.class(),
            self.reorders[(slot * self.tiles + edge.slot()) * self.orders + order].into(),
        )
    }
}

/// The places of the bits that are set, from the lowest.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The rank of a permutation in dictionary order.
pub(in crate::sliding) fn order_of(list: &[u8]) -> usize {
    list.iter().enumerate().fold(0, |order, (place, item)| {
        order * (list.len() - place) + list[place..].iter().filter(|later| *later < item).count()
    })
}

/// The permutation of `0..length` that has the rank `order`.
pub(in crate::sliding) fn list_of(mut order: usize, length: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..length as u8).collect();
    let mut block: usize = (1..=length).product();
    let pick = |left| {
        block /= left;
        let item = unused.remove(order / block);
        order %= block;
        item
    };
    (1..=length).rev().map(pick).collect()
}
