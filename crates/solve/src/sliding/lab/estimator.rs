//! The heuristics: their values for a search, and their terms for a reader.

use std::sync::Arc;

use ninefold_core::sliding::textbook::{Heuristic, HeuristicTerm, TermReason};
use ninefold_core::sliding::{Board, Sliding};
use ninefold_core::{Direction, Refusal, refuse};

use crate::sliding::ida_star::LowerBound;
use crate::sliding::linear_conflict::LinearConflict;
use crate::sliding::patterns::{self, PatternDatabase, TableSize};
use crate::sliding::puzzle::{GapMove, Puzzle};

/// What the tables know of a position, which spares finding its children's values from scratch.
pub(super) type Memo = Option<<PatternDatabase as LowerBound>::Node>;

/// Takes boards as the player sees them, and asks the solver's heuristics in their own terms.
pub(super) struct Estimator {
    /// `None` makes every value 0.
    heuristic: Option<Heuristic>,
    sliding: Sliding,
    /// The board that was asked about last.
    puzzle: Puzzle,
    /// The puzzle's number for each of the player's cells, and for each tile.
    cells: Vec<u8>,
    tiles: Vec<u8>,
    /// By the puzzle's tile and cell: what that adds to the misplaced tiles or the distance.
    costs: Vec<u8>,
    conflict: LinearConflict,
    tables: Option<Arc<PatternDatabase>>,
}

impl Estimator {
    pub fn new(sliding: &Sliding, heuristic: Option<Heuristic>) -> Result<Self, Refusal> {
        let puzzle = Puzzle::new(sliding);
        let size = puzzle.shape.size;
        if heuristic == Some(Heuristic::Patterns) && !patterns::cover(puzzle.shape) {
            let size = sliding.board().size();
            refuse!("Pattern databases are for boards of up to 25 cells; this one is {size}.");
        }
        let mut tiles = vec![0; size.area()];
        for (tile, &name) in puzzle.names.iter().enumerate() {
            tiles[usize::from(name)] = tile as u8;
        }
        let cells = sliding.target().tiles().iter().map(|&name| tiles[usize::from(name)]).collect();
        let most = if heuristic == Some(Heuristic::Misplaced) { 1 } else { usize::MAX };
        let cost = |pair| size.distance(pair / size.area(), pair % size.area()).min(most) as u8;
        let costs = (0..size.area().pow(2)).map(cost).collect();
        let (sliding, conflict) = (sliding.clone(), LinearConflict::new(size));
        Ok(Self { heuristic, sliding, puzzle, cells, tiles, costs, conflict, tables: None })
    }

    /// Builds any tables for a moment, and says whether values can be asked for.
    pub fn prepare(&mut self, work: &mut u64) -> bool {
        if self.heuristic == Some(Heuristic::Patterns) && self.tables.is_none() {
            // Never whichever tables are at hand: counts must be the same every time.
            let grade = if self.tiles.len() <= 9 { TableSize::Small } else { TableSize::Lab };
            self.tables = patterns::build(self.puzzle.shape, grade, work);
            return self.tables.is_some();
        }
        true
    }

    /// Makes `puzzle` show `board`.
    fn load(puzzle: &mut Puzzle, [cells, tiles]: [&[u8]; 2], board: &[u8]) {
        for (&cell, &tile) in cells.iter().zip(board) {
            puzzle.tiles[usize::from(cell)] = tiles[usize::from(tile)];
        }
        puzzle.gap = puzzle.cell_of(puzzle.shape.home);
    }

    pub fn value(&mut self, board: &[u8]) -> (u32, Memo) {
        let Some(heuristic) = self.heuristic else { return (0, None) };
        Self::load(&mut self.puzzle, [&self.cells, &self.tiles], board);
        if let Some(tables) = &self.tables {
            let (node, value) = tables.root(&self.puzzle);
            (value, Some(node))
        } else if heuristic == Heuristic::Conflict {
            (self.conflict.root(&self.puzzle).1, None)
        } else {
            let cost = |(tile, cell)| u32::from(self.costs[tile * board.len() + cell]);
            (self.puzzle.placed().map(cost).sum(), None)
        }
    }

    /// The memo of `board`, if this heuristic keeps any.
    pub fn memo(&mut self, board: &[u8]) -> Memo {
        if self.tables.is_some() { self.value(board).1 } else { None }
    }

    /// The value of `board`, which arose when the gap went `from` one cell `to` another.
    pub fn value_after(
        &mut self,
        memo: &Memo,
        [from, to]: [usize; 2],
        board: &[u8],
    ) -> (u32, Memo) {
        let (Some(tables), Some(mut node)) = (&self.tables, *memo) else {
            return self.value(board);
        };
        let (size, from, to) = (self.puzzle.shape.size, self.cells[from], self.cells[to]);
        let leads_there = |&way: &Direction| size.step(from.into(), way) == Some(to.into());
        let way = Direction::ALL.iter().take_while(|it| !leads_there(it)).count() as u8;
        let value = tables.step(&mut node, GapMove { from, to, way });
        (value, Some(node))
    }

    /// The terms that add up to the value of `board`: each tile's own, then those of several.
    pub fn explain(&self, board: &[u8]) -> Vec<HeuristicTerm> {
        let Some(heuristic) = self.heuristic else { return Vec::new() };
        let (target, tiles) = (self.sliding.target(), board.iter().map(|&tile| tile.into()));
        let Ok(shown) = Board::new(target.size(), &tiles.collect::<Vec<_>>()) else {
            return Vec::new();
        };
        let mut terms = heuristic.terms(&shown, target);
        if let Some(tables) = &self.tables {
            let mut puzzle = self.puzzle.clone();
            Self::load(&mut puzzle, [&self.cells, &self.tiles], board);
            for (group, needed) in tables.groups(&puzzle) {
                let mut tiles: Vec<u8> = group.iter().map(|&tile| puzzle.names[tile]).collect();
                tiles.sort_unstable();
                let alone: usize =
                    tiles.iter().map(|&tile| terms[usize::from(tile) - 1].moves).sum();
                let needed = needed as usize;
                let reason = TermReason::Pattern { together: needed, alone };
                terms.push(HeuristicTerm { tiles, moves: needed - alone, reason });
            }
        }
        terms
    }
}
