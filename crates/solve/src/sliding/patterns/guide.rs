//! How the tables steer a beam.

use std::sync::Arc;

use super::database::{MAX_CELLS, PatternChange, PatternDatabase, PatternNode};
use crate::sliding::beam::{Guide, Rating, mark};
use crate::sliding::ida_star::LowerBound;
use crate::sliding::puzzle::{GapMove, Puzzle};

/// What a move by the tables counts for, shared between the views.
const TABLES: i32 = 32;

/// What each row or column between a tile and its home takes off that again.
const MANHATTAN: i32 = 20;

/// What the square of a tile's distance from home counts for.
const SQUARE: i32 = 4;

/// Keeps scores above 0, whatever the neighbours' weights take off the root's.
const BASE: i32 = 1 << 16;

/// Rates a position by more than its lower bound.
///
/// Moves that the tables see beyond the Manhattan distance are tangles, and cost more than plain
/// ones. And a tile that is left far from home must be fetched through solved ones at the end, so
/// the square of its distance counts too. No trial has picked these three weights. Where the tables
/// come with learned [`Neighbours`](super::Neighbours), those are added and correct them.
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

impl GuidedNode {
    /// The tile on each cell. The gap has the number of its home.
    pub fn tiles(&self) -> [u8; MAX_CELLS] {
        self.node.tiles
    }
}

impl TableGuide {
    pub fn new(patterns: Arc<PatternDatabase>) -> Self {
        let size = patterns.shape.size;
        let term = |tile, cell| {
            let (home, place) = (size.row_col(tile), size.row_col(cell));
            let [down, across] = [home.0.abs_diff(place.0) as i32, home.1.abs_diff(place.1) as i32];
            let square = down * down + across * across;
            (SQUARE * square - MANHATTAN * (down + across), mark(tile, cell))
        };
        let terms = (0..size.area()).map(|tile| std::array::from_fn(|cell| term(tile, cell)));
        Self { terms: terms.collect(), patterns }
    }

    /// The score that the node was rated with.
    pub fn score(&self, rated: &GuidedNode) -> u32 {
        self.total(rated.node.sums.map(u32::from), rated.terms)
    }

    #[inline]
    fn total(&self, [plain, mirrored]: [u32; 2], terms: i32) -> u32 {
        let weight = TABLES >> (self.patterns.views() - 1);
        (BASE + weight * (plain + mirrored) as i32 + terms) as u32
    }

    /// The terms and the key after `step`.
    #[inline]
    fn after(&self, rated: &GuidedNode, step: GapMove) -> (i32, u32) {
        let terms = &self.terms[step.tile(&rated.node.tiles)];
        let (old, new) = (terms[usize::from(step.to)], terms[usize::from(step.from)]);
        let neighbours = self.patterns.neighbours.as_ref();
        let learned = neighbours.map_or(0, |it| it.change(&rated.node.tiles, step));
        (rated.terms - old.0 + new.0 + learned, rated.key ^ old.1 ^ new.1)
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
        let (sums, (terms, key)) =
            (changes.map(PatternDatabase::estimate), self.after(rated, step));
        Rating { score: self.total(sums, terms), key, left: sums[0].max(sums[1]) }
    }

    #[inline]
    fn child(&self, rated: &GuidedNode, step: GapMove, changes: [PatternChange; 2]) -> GuidedNode {
        let ((terms, key), mut node) = (self.after(rated, step), rated.node);
        PatternDatabase::apply(&mut node, step, changes);
        node.tiles[usize::from(step.to)] = self.patterns.shape.home as u8;
        GuidedNode { node, terms, key }
    }
}
