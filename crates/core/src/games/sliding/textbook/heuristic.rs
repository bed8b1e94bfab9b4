use crate::games::sliding::{Board, GAP};

/// One part of a heuristic's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeuristicTerm {
    /// One tile, or several that are in each other's way.
    pub tiles: Vec<u8>,
    /// What it adds.
    pub moves: usize,
    /// Why, as a phrase.
    pub reason: String,
}

/// A lower bound on the moves that are left. The gap never counts.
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
}

impl Heuristic {
    /// Each with its name in links and on the command line.
    pub const NAMED: [(&str, Self); 4] = [
        ("misplaced", Self::Misplaced),
        ("manhattan", Self::Manhattan),
        ("conflict", Self::Conflict),
        ("patterns", Self::Patterns),
    ];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        ["Misplaced tiles", "Manhattan distance", "Linear conflict", "Pattern databases"]
            [self as usize]
    }

    /// The value of `board`, worked out as by hand. Of pattern databases it is only the part that
    /// needs no table, the Manhattan distance.
    pub fn by_hand(self, board: &Board, target: &Board) -> usize {
        self.terms(board, target).iter().map(|term| term.moves).sum()
    }

    /// The terms that add up to that value: each tile's own, then those of several.
    pub fn terms(self, board: &Board, target: &Board) -> Vec<HeuristicTerm> {
        let mut terms = Vec::new();
        let (size, cells, homes) = (board.size(), board.cells(), target.cells());
        let place = |cell: usize| <[usize; 2]>::from(size.row_col(cell));
        for tile in 1..size.area() {
            let [rows, cols] =
                [0, 1].map(|at| place(cells[tile])[at].abs_diff(place(homes[tile])[at]));
            let (moves, reason) = match rows + cols {
                0 => (0, "home".into()),
                _ if self == Self::Misplaced => (1, "not home".into()),
                steps => (steps, distance_reason(rows, cols)),
            };
            terms.push(HeuristicTerm { tiles: vec![tile as u8], moves, reason });
        }
        if self != Self::Conflict {
            return terms;
        }
        let home = |tile: u8| place(homes[usize::from(tile)]);
        for (axis, name, lines) in [(0, "row", size.rows), (1, "column", size.cols)] {
            for line in 0..lines {
                let mut tiles = Vec::new();
                for (cell, &tile) in board.tiles().iter().enumerate() {
                    if tile != GAP && place(cell)[axis] == line && home(tile)[axis] == line {
                        tiles.push(tile);
                    }
                }
                let leaving = must_leave(tiles.iter().map(|&tile| home(tile)[1 - axis] as u8));
                if leaving > 0 {
                    let number = line + 1;
                    let reason = format!(
                        "out of order in {name} {number}: {leaving} must leave it and come back"
                    );
                    terms.push(HeuristicTerm { tiles, moves: 2 * leaving as usize, reason });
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

fn distance_reason(rows: usize, cols: usize) -> String {
    let counted = |(count, unit)| match count {
        0 => None,
        1 => Some(format!("1 {unit}")),
        _ => Some(format!("{count} {unit}s")),
    };
    let parts = [(rows, "row"), (cols, "column")].into_iter().filter_map(counted);
    Vec::from_iter(parts).join(", ") + " away"
}
