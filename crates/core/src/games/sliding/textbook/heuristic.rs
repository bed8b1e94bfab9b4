use crate::games::sliding::{Board, GAP};

/// One part of a heuristic's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeuristicTerm {
    /// One tile, or several that are in each other's way.
    pub tiles: Vec<u8>,
    /// What it adds.
    pub moves: usize,
    /// Why.
    pub reason: TermReason,
}

/// Why a term adds what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermReason {
    /// The tile is home.
    Home,
    /// It isn't, and that is all that counts.
    Misplaced,
    /// It is so far from home.
    Away {
        /// Up or down.
        rows: usize,
        /// Sideways.
        cols: usize,
    },
    /// The tiles are in their home row or column, but out of order.
    Conflict {
        /// Whether the line is a row.
        is_row: bool,
        /// The line's number, from 1.
        line: usize,
        /// How many of them must leave it.
        leaving: usize,
    },
    /// The tiles are a group of a pattern database.
    Pattern {
        /// The moves that its table gives.
        together: usize,
        /// The sum of their distances.
        alone: usize,
    },
}

/// An estimate of the moves that are left. The textbooks' are lower bounds, and never count the gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heuristic {
    /// How many tiles aren't home.
    Misplaced,
    /// How many rows and columns the tiles are from home.
    #[default]
    Manhattan,
    /// That, and two moves for each tile that must leave its line to let others pass.
    Conflict,
    /// The moves that groups of tiles need, from tables. For boards of up to 25 cells.
    Patterns,
    /// A student's own values, of which nothing is known. Only the lab can have them.
    Own,
}

impl Heuristic {
    /// The textbooks', each with its name in links and on the command line.
    pub const NAMED: [(&str, Self); 4] = [
        ("misplaced", Self::Misplaced),
        ("manhattan", Self::Manhattan),
        ("conflict", Self::Conflict),
        ("patterns", Self::Patterns),
    ];

    /// Those, and the student's own.
    pub const ALL: [(&str, Self); 5] = {
        let [misplaced, manhattan, conflict, patterns] = Self::NAMED;
        [misplaced, manhattan, conflict, patterns, ("own", Self::Own)]
    };

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Misplaced => "Misplaced tiles",
            Self::Manhattan => "Manhattan distance",
            Self::Conflict => "Linear conflict",
            Self::Patterns => "Pattern databases",
            Self::Own => "Your heuristic",
        }
    }

    /// The value of `board`, worked out as by hand. Of pattern databases it is only the part that
    /// needs no table, the Manhattan distance.
    pub fn by_hand(self, board: &Board, target: &Board) -> usize {
        self.terms(board, target).iter().map(|term| term.moves).sum()
    }

    /// The terms that add up to that value: each tile's own, then those of several. A student's
    /// own heuristic has none.
    pub fn terms(self, board: &Board, target: &Board) -> Vec<HeuristicTerm> {
        let mut terms = Vec::new();
        if self == Self::Own {
            return terms;
        }
        let (size, cells, homes) = (board.size(), board.cells(), target.cells());
        let place = |cell: usize| <[usize; 2]>::from(size.row_col(cell));
        for tile in 1..size.area() {
            let [rows, cols] =
                [0, 1].map(|at| place(cells[tile])[at].abs_diff(place(homes[tile])[at]));
            let (moves, reason) = match rows + cols {
                0 => (0, TermReason::Home),
                _ if self == Self::Misplaced => (1, TermReason::Misplaced),
                steps => (steps, TermReason::Away { rows, cols }),
            };
            terms.push(HeuristicTerm { tiles: vec![tile as u8], moves, reason });
        }
        if self != Self::Conflict {
            return terms;
        }
        let home = |tile: u8| place(homes[usize::from(tile)]);
        for (axis, lines) in [(0, size.rows), (1, size.cols)] {
            for line in 0..lines {
                let mut tiles = Vec::new();
                for (cell, &tile) in board.tiles().iter().enumerate() {
                    if tile != GAP && place(cell)[axis] == line && home(tile)[axis] == line {
                        tiles.push(tile);
                    }
                }
                let leaving = must_leave(tiles.iter().map(|&tile| home(tile)[1 - axis] as u8));
                if leaving > 0 {
                    let leaving = leaving as usize;
                    let reason =
                        TermReason::Conflict { is_row: axis == 0, line: line + 1, leaving };
                    terms.push(HeuristicTerm { tiles, moves: 2 * leaving, reason });
                }
            }
        }
        terms
    }
}

/// How many tiles must leave a line so that the rest can pass to their `homes` along it: all but
/// a longest rising run. Counting the pairs in conflict instead would overestimate.
#[inline]
pub fn must_leave(homes: impl Iterator<Item = u8>) -> u32 {
    // Patience sorting, with the top of each pile as one bit.
    let (mut tops, mut leaving) = (0_u32, 0);
    for home in homes {
        let higher = tops >> home << home;
        leaving += u32::from(higher != 0);
        tops ^= (higher & higher.wrapping_neg()) | 1 << home;
    }
    leaving
}
