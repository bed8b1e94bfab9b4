//! The backtracking search that everything else here is built on.

use ninefold_core::pieces::{Board, Piece, Side};
use ninefold_core::{Direction, Random, Size};
use ninefold_protocol::Unsolvable;

/// One thing that the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BacktrackEvent {
    /// `piece` would fit on `cell`, but it already lies elsewhere.
    InUse {
        /// The cell that is being filled.
        cell: usize,
        /// The piece, turned to fit.
        piece: Piece,
    },
    /// `piece` fits on `cell` and now lies there.
    Placed {
        /// The cell that was filled.
        cell: usize,
        /// The piece, turned to fit.
        piece: Piece,
    },
    /// Nothing more can follow `piece` on `cell`, which is empty again.
    TakenBack {
        /// The cell that was emptied.
        cell: usize,
        /// The piece as it lay.
        piece: Piece,
    },
    /// Every arrangement has been seen.
    Exhausted,
}

/// A piece in one turn. Identical pieces are one kind, and turns that look alike are one candidate.
#[derive(Clone, Copy)]
struct Candidate {
    piece: Piece,
    kind: u8,
}

/// The filling of one cell.
#[derive(Clone, Copy)]
struct Level {
    cell: u8,
    /// The cells above and to the left, or [`RIM`].
    above: u8,
    left: u8,
    /// The candidates that fit here and are yet to be tried.
    next: u16,
    end: u16,
}

/// The cell beyond the rim, which asks for [`ANY`] side.
const RIM: u8 = 64;
const ANY: usize = Side::COUNT;

/// Where the candidates with this north and west side are listed.
const fn slot(north: usize, west: usize) -> usize {
    north * (ANY + 1) + west
}

/// A depth-first search through all arrangements of a set that look different, one
/// [`BacktrackEvent`] at a time.
///
/// It looks up the pieces that fit the seams above and to the left of a cell, so it never tries
/// one that doesn't. How the pieces lie on the given board makes no difference to it.
#[derive(Clone)]
pub struct Backtracker {
    set: Board,
    /// The candidates of slot `n` are `candidates[starts[n]..starts[n + 1]]`.
    starts: Vec<u16>,
    candidates: Vec<Candidate>,
    /// How many pieces of each kind are off the board. Any `u8` indexes this and the next two
    /// without a bounds check.
    spare: [u8; 256],
    /// The slot's part that the piece on each cell asks of the cell below, and to the right.
    asks_below: [u16; 256],
    asks_right: [u16; 256],
    /// One for each cell in the order of filling, and an empty one for the full board.
    levels: Vec<Level>,
    depth: usize,
    tries: Vec<u64>,
}

impl Backtracker {
    /// A search that has placed nothing yet.
    pub fn new(set: &Board) -> Self {
        Self::of_kinds(set, kinds(set))
    }

    /// A search that tries pieces and turns in a random order. It tells identical pieces apart, so
    /// that it doesn't use up one kind before it begins on the next.
    pub(super) fn scrambled(set: &Board, random: &mut Random) -> Self {
        let singles = |(piece, count)| std::iter::repeat_n((piece, 1), count);
        let mut pieces: Vec<(Piece, usize)> = kinds(set).into_iter().flat_map(singles).collect();
        random.shuffle(&mut pieces);
        pieces.iter_mut().for_each(|(piece, _)| *piece = piece.turned(random.below(4)));
        Self::of_kinds(set, pieces)
    }

    fn of_kinds(set: &Board, kinds: Vec<(Piece, usize)>) -> Self {
        let mut spare = [0; 256];
        let mut listed = Vec::new();
        for (kind, (first, count)) in kinds.into_iter().enumerate() {
            spare[kind] = count as u8;
            for piece in (0..looks(first)).map(|quarters| first.turned(quarters)) {
                let [north, _, _, west] = piece.0.map(Side::index);
                let candidate = Candidate { piece, kind: kind as u8 };
                let slots = [slot(north, west), slot(north, ANY), slot(ANY, west), slot(ANY, ANY)];
                listed.extend(slots.map(|slot| (slot, candidate)));
            }
        }
        listed.sort_by_key(|&(slot, _)| slot);
        let mut starts = Vec::with_capacity(slot(ANY, ANY) + 2);
        for (index, &(slot, _)) in listed.iter().enumerate() {
            starts.resize(slot + 1, index as u16);
        }
        starts.push(listed.len() as u16);

        let size = set.size();
        let beside = |cell, direction| size.step(cell, direction).map_or(RIM, |cell| cell as u8);
        let level = |cell| Level {
            cell: cell as u8,
            above: beside(cell, Direction::Up),
            left: beside(cell, Direction::Left),
            next: 0,
            end: 0,
        };
        let full = Level { cell: RIM, above: RIM, left: RIM, next: 0, end: 0 };
        let mut search = Self {
            set: set.clone(),
            starts,
            candidates: listed.into_iter().map(|(_, candidate)| candidate).collect(),
            spare,
            asks_below: [slot(ANY, 0) as u16; 256],
            asks_right: [slot(0, ANY) as u16; 256],
            levels: filling_order(size).into_iter().map(level).chain([full]).collect(),
            depth: 0,
            tries: vec![0; size.area()],
        };
        search.open_level();
        search
    }

    /// Takes one step. Callers' loops absorb it, so an event that they ignore costs nothing.
    #[inline(always)]
    pub fn advance(&mut self) -> BacktrackEvent {
        let level = &mut self.levels[self.depth];
        if level.next == level.end {
            return self.take_back();
        }
        let cell = usize::from(level.cell);
        let Candidate { piece, kind } = self.candidates[usize::from(level.next)];
        level.next += 1;
        if self.spare[usize::from(kind)] == 0 {
            return BacktrackEvent::InUse { cell, piece };
        }
        self.spare[usize::from(kind)] -= 1;
        self.asks_below[cell] = slot(piece.side(Direction::Down).mate().index(), 0) as u16;
        self.asks_right[cell] = slot(0, piece.side(Direction::Right).mate().index()) as u16;
        self.tries[self.depth] += 1;
        self.depth += 1;
        if !self.is_full() {
            self.open_level();
        }
        BacktrackEvent::Placed { cell, piece }
    }

    /// Takes back the latest piece, and so skips all that could still follow it.
    #[inline(always)]
    pub(super) fn take_back(&mut self) -> BacktrackEvent {
        let Some(depth) = self.depth.checked_sub(1) else {
            return BacktrackEvent::Exhausted;
        };
        self.depth = depth;
        let (cell, Candidate { piece, kind }) = self.chosen(depth);
        self.spare[usize::from(kind)] += 1;
        BacktrackEvent::TakenBack { cell, piece }
    }

    #[inline(always)]
    fn open_level(&mut self) {
        let level = &mut self.levels[self.depth];
        let slot = usize::from(
            self.asks_below[usize::from(level.above)] + self.asks_right[usize::from(level.left)],
        );
        (level.next, level.end) = (self.starts[slot], self.starts[slot + 1]);
    }

    #[inline(always)]
    fn chosen(&self, depth: usize) -> (usize, Candidate) {
        let level = self.levels[depth];
        (level.cell.into(), self.candidates[usize::from(level.next) - 1])
    }

    /// How many pieces lie on the board.
    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.depth == self.tries.len()
    }

    /// The pieces on the board with their cells, in the order in which they were placed.
    pub fn placed(&self) -> impl Iterator<Item = (usize, Piece)> {
        (0..self.depth).map(|depth| self.chosen(depth)).map(|(cell, chosen)| (cell, chosen.piece))
    }

    /// The board, if every cell is filled.
    pub fn solution(&self) -> Option<Board> {
        self.is_full().then(|| {
            let mut pieces = self.set.pieces().to_vec();
            self.placed().for_each(|(cell, piece)| pieces[cell] = piece);
            self.set.refilled(|cell| pieces[cell])
        })
    }

    /// How often a piece was placed as the first on the board, as the second, and so on.
    pub fn tries_by_depth(&self) -> &[u64] {
        &self.tries
    }

    /// How often a piece was placed.
    pub fn tries(&self) -> u64 {
        self.tries.iter().sum()
    }
}

/// The cells as a square that grows from the top left, by a column and then a row. Most cells then
/// meet two seams early on, which ends wrong starts far sooner than going row by row.
///
/// A set's effort is defined by this order, so seeded deals depend on it.
pub(super) fn filling_order(size: Size) -> Vec<usize> {
    let mut cells: Vec<usize> = (0..size.area()).collect();
    cells.sort_by_key(|&cell| {
        let (row, col) = size.row_col(cell);
        row.max(col)
    });
    cells
}

/// The different pieces of `set`, upright, each with how many there are of it.
pub(super) fn kinds(set: &Board) -> Vec<(Piece, usize)> {
    let mut pieces: Vec<Piece> = set.pieces().iter().map(|piece| piece.upright()).collect();
    pieces.sort_unstable();
    pieces.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect()
}

/// How many of a piece's four turns look different.
pub(super) fn looks(piece: Piece) -> usize {
    (1..4).find(|&quarters| piece.turned(quarters) == piece).unwrap_or(4)
}

/// How many events fit in a budget: one takes about a fifth of a job's unit.
pub(super) fn events_in(budget: u64) -> u64 {
    budget.saturating_mul(5)
}

/// Why `set` can't be solved, where counting its halves is enough to tell.
pub(super) fn shortage(set: &Board) -> Option<Unsolvable> {
    let mut halves = [0; Side::COUNT];
    set.pieces().iter().flat_map(|piece| piece.0).for_each(|side| halves[side.index()] += 1);
    let pairs: usize = halves.chunks(2).map(|pair| pair[0].min(pair[1])).sum();
    let seams = set.seams().count();
    (pairs < seams).then_some(Unsolvable::TooFewPairs { pairs, seams })
}

/// How many turns of a board give it the same shape.
pub(super) fn board_turns(size: Size) -> u64 {
    if size.rows == size.cols { 4 } else { 2 }
}
