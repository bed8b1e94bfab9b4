//! How the tables steer a beam.

use std::sync::Arc;

use super::database::{MAX_CELLS, PatternChange, PatternDatabase, PatternNode};
use crate::sliding::beam::{Guide, Rating, mark};
use crate::sliding::ida_star::LowerBound;
use crate::sliding::puzzle::{GapMove, Puzzle};

/// What a move by the tables counts for, shared between the views.
const TABLES: i32 = 8;

/// What each row or column between a tile and its home takes off that again.
const MANHATTAN: i32 = 5;

/// Rates a position by more than its lower bound.
///
/// Moves that the tables see beyond the Manhattan distance are tangles, and cost more than plain
/// ones. And a tile that is left far from home must be fetched through solved ones at the end, so
/// the square of its distance counts too.
pub(in crate::sliding) struct TableGuide {
    patterns: Arc<PatternDatabase>,
    /// By tile and cell: what it adds to the score, and to the key.
    terms: Vec<[(i32, u32); MAX_CELLS]>,
}

#[derive(Clone, Copy)]
pub(in crate::sliding) struct GuidedNode {
    node: PatternNode,
    terms: i32,
    key: u32,
}

impl TableGuide {
    pub fn new(patterns: Arc<PatternDatabase>) -> Self {
        let size = patterns.shape.size;
        let term = |tile, cell| {
            let (home, place) = (size.row_col(tile), size.row_col(cell));
            let [down, across] = [home.0.abs_diff(place.0) as i32, home.1.abs_diff(place.1) as i32];
            let square = down * down + across * across;
            (square - MANHATTAN * (down + across), mark(tile, cell))
        };
        let terms = (0..size.area()).map(|tile| std::array::from_fn(|cell| term(tile, cell)));
        Self { terms: terms.collect(), patterns }
    }

    /// The terms and the key after `step`.
    #[inline]
    fn after(&self, rated: &GuidedNode, step: GapMove) -> (i32, u32) {
        let terms = &self.terms[step.tile(&rated.node.tiles)];
        let (old, new) = (terms[usize::from(step.to)], terms[usize::from(step.from)]);
        (rated.terms - old.0 + new.0, rated.key ^ old.1 ^ new.1)
    }
}

impl Guide for TableGuide {
    type Node = GuidedNode;
    type Change = [PatternChange; 2];

    fn root(&self, puzzle: &Puzzle) -> GuidedNode {
        let terms = puzzle.placed().map(|(tile, cell)| self.terms[tile][cell].0);
        GuidedNode { node: self.patterns.root(puzzle).0, terms: terms.sum(), key: 0 }
    }

    fn changes(&self, steps: &[(&GuidedNode, GapMove)]) -> Vec<[PatternChange; 2]> {
        let mut all = vec![[PatternChange::default(); 2]; steps.len()];
        for view in 0..self.patterns.views() {
            let steps = steps.iter().map(|&(rated, step)| (&rated.node, step));
            for (both, change) in all.iter_mut().zip(self.patterns.changes(steps, view)) {
                both[view] = change;
            }
        }
        all
    }

    #[inline]
    fn rate(&self, rated: &GuidedNode, step: GapMove, changes: [PatternChange; 2]) -> Rating {
        let [plain, mirrored] = changes.map(PatternDatabase::estimate);
        let (tables, left) = ((plain + mirrored) as i32, plain.max(mirrored));
        let (terms, key) = self.after(rated, step);
        // The tables count at least the Manhattan distance, so this is never below 0.
        let score = (tables * (TABLES >> (self.patterns.views() - 1)) + terms) as u32;
        Rating { score, key, left }
    }

    #[inline]
    fn child(&self, rated: &GuidedNode, step: GapMove, changes: [PatternChange; 2]) -> GuidedNode {
        let ((terms, key), mut node) = (self.after(rated, step), rated.node);
        PatternDatabase::apply(&mut node, step, changes);
        GuidedNode { node, terms, key }
    }
}
