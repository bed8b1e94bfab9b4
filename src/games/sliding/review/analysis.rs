use ninefold_core::sliding::Sliding;
use ninefold_language::{sentences, t};
use ninefold_protocol::sliding::GoalDistance;

use crate::games::sliding::messages::way;

/// A game, with what the solver has found so far. A position is known by the moves before it.
pub struct Analysis<'a> {
    pub positions: &'a [Sliding],
    pub moves: &'a [u8],
    /// Those of the last positions.
    pub distances: &'a [GoalDistance],
}

impl Analysis<'_> {
    pub fn distance(&self, at: usize) -> Option<GoalDistance> {
        self.distances.get((at + self.distances.len()).checked_sub(self.positions.len())?).copied()
    }

    /// The position from which on every distance is proved.
    pub fn proved_from(&self) -> usize {
        self.positions.len() - self.distances.iter().rev().take_while(|it| it.is_exact).count()
    }

    /// The tile to slide in place of a move that lost ground.
    pub fn better(&self, at: usize) -> Option<u8> {
        let (now, next) = (self.distance(at)?, self.distance(at + 1)?);
        (next.distance > now.distance && now.best != self.moves[at]).then_some(now.best)
    }

    pub fn mistakes(&self) -> Vec<usize> {
        (0..self.moves.len()).filter(|&at| self.better(at).is_some()).collect()
    }

    /// The whole game in a few sentences, once the solver has come to its start.
    pub fn summary(&self) -> Option<String> {
        let (start, moves) = (self.distance(0)?, self.moves.len());
        let (shortest, times) = (start.distance, self.mistakes().len());
        let took = match start.is_exact {
            true if shortest == moves => return Some(t!("sliding-review-perfect", moves)),
            true => t!("sliding-review-minimum", moves, shortest),
            false => t!("sliding-review-unproved", moves, shortest),
        };
        let lost = match self.proved_from() {
            0 => t!("sliding-review-lost", times),
            _ => t!("sliding-review-lost-about", times),
        };
        Some(sentences([took, lost]))
    }

    /// How one position stands, and what was made of it.
    pub fn comment(&self, at: usize) -> String {
        let Some(&tile) = self.moves.get(at) else {
            return t!("sliding-comment-solved", moves = at);
        };
        let (number, way) = (at + 1, |tile| way(&self.positions[at], tile));
        let Some((now, next)) = self.distance(at).zip(self.distance(at + 1)) else {
            return t!("sliding-comment-unknown", number, tile, way = way(tile));
        };
        let is_exact = now.is_exact && next.is_exact;
        let (from, to) = (now.distance, next.distance);
        let made = match is_exact {
            true => t!("sliding-comment-exact", number, tile, way = way(tile), from, to),
            false => t!("sliding-comment-about", number, tile, way = way(tile), from, to),
        };
        let verdict = match self.better(at) {
            Some(tile) if is_exact => t!("sliding-comment-better", tile, way = way(tile)),
            Some(tile) => t!("sliding-comment-likely", tile, way = way(tile)),
            None if is_exact => t!("sliding-comment-best").into(),
            None => String::new(),
        };
        sentences([made, verdict])
    }
}
