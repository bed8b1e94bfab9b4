//! The solver's own searches with other groups and weights, for the tool in `examples/sliding/`.
//!
//! Boards must be square, with the goal `last`. A tile is known by its home cell, as is the gap.

use std::sync::Arc;

use ninefold_core::sliding::Sliding;

use super::beam::{Beam, BeamResult, Limits};
use super::ida_star;
use super::patterns::{self, MAX_CELLS, Neighbours, PatternDatabase, TableGuide};
use super::puzzle::Puzzle;

/// A position that a beam kept.
#[derive(Clone, Copy)]
pub struct Kept {
    /// The tile on each cell.
    pub tiles: [u8; MAX_CELLS],
    /// Lower is more promising.
    pub score: u32,
}

/// What a beam kept at one depth.
pub struct Layer {
    /// All the positions.
    pub kept: Vec<Kept>,
    /// The one that led to the solution.
    pub winner: Kept,
}

/// Tables to try out.
pub struct Trial(Arc<PatternDatabase>);

impl Trial {
    /// Builds the tables of a `layout` such as `aab aab cb.`, which has a letter for each group.
    pub fn new(layout: &str) -> Self {
        Self(patterns::build_layout(layout))
    }

    /// The pairs of neighbouring cells, in the order of the weights.
    pub fn borders(&self) -> Vec<[usize; 2]> {
        patterns::borders(self.0.shape.size)
    }

    /// Guides beams by these `weights`, which are signed bytes: by border, the tile on its first
    /// cell, and that on its second.
    pub fn set_weights(&mut self, weights: &[u8]) {
        let tables = Arc::get_mut(&mut self.0).expect("no search outlives its call");
        tables.neighbours = Some(Neighbours::new(tables.shape, weights));
    }

    /// How many nodes the proof generates in the round whose bound is the Manhattan distance and an
    /// even `slack`. It is 0 if the tables alone rule that round out.
    pub fn nodes(&self, board: &Sliding, slack: usize) -> u64 {
        let puzzle = Puzzle::new(board);
        let bound = puzzle.manhattan() + slack;
        let (mut proof, mut nodes) = (ida_star::start(self.0.clone(), &puzzle, bound), 0);
        while proof.bound() == bound && proof.advance(&mut nodes).is_none() {}
        nodes
    }

    /// Solves `board` with a beam of this `width`. Gives a layer for each move, or none if it stalls.
    pub fn play(&self, board: &Sliding, width: usize) -> Vec<Layer> {
        let (mut puzzle, guide) = (Puzzle::new(board), || TableGuide::new(self.0.clone()));
        let limits = Limits { width, length: usize::MAX, patience: super::beam_attempt::PATIENCE };
        let (mut beam, scorer, mut layers) = (Beam::new(guide(), &puzzle, limits), guide(), vec![]);
        let path = loop {
            if let Some(nodes) = beam.new_layer() {
                let kept =
                    nodes.map(|node| Kept { tiles: node.tiles(), score: scorer.score(node) });
                layers.push(Vec::from_iter(kept));
            }
            match beam.advance(&mut 0) {
                Some(BeamResult::Arrived(path)) => break path,
                Some(_) => return Vec::new(),
                None => {}
            }
        };
        let layer = |(kept, cell): (Vec<Kept>, u8)| {
            let winner = kept.iter().find(|it| it.tiles.starts_with(&puzzle.tiles));
            let winner = *winner.expect("the solution goes through every layer");
            puzzle.follow(&[cell], &mut Vec::new());
            Layer { kept, winner }
        };
        layers.into_iter().zip(path).map(layer).collect()
    }
}
