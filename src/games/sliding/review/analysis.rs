use ninefold_core::sliding::Sliding;
use ninefold_protocol::sliding::GoalDistance;

use crate::format::moves;
use crate::games::sliding::messages::slide;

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
        let (start, took) = (self.distance(0)?, moves(self.moves.len()));
        let shortest = start.distance;
        let often = match self.mistakes().len() {
            1 => "once".into(),
            times => format!("{times} times"),
        };
        Some(match (start.is_exact, self.proved_from() == 0) {
            (true, _) if shortest == self.moves.len() => {
                format!("You took {took}, the minimum. No move lost ground.")
            }
            (_, true) => {
                format!("You took {took}, and the minimum is {shortest}. You lost ground {often}.")
            }
            (true, false) => format!(
                "You took {took}, and the minimum is {shortest}. By an estimate, you lost ground {often}."
            ),
            (false, _) => format!(
                "You took {took}, and the shortest way found takes {shortest}. The minimum isn't \
                 proved. By an estimate, you lost ground {often}."
            ),
        })
    }

    /// How one position stands, and what was made of it.
    pub fn comment(&self, at: usize) -> String {
        let Some(&tile) = self.moves.get(at) else { return format!("Solved after {}.", moves(at)) };
        let puzzle = &self.positions[at];
        let made = format!("Move {}: you slid {}", at + 1, slide(puzzle, tile));
        let Some((now, next)) = self.distance(at).zip(self.distance(at + 1)) else {
            return format!("{made}. The solver hasn't come to this position.");
        };
        let is_exact = now.is_exact && next.is_exact;
        let (from, to) = (now.distance, moves(next.distance));
        let by = if is_exact { "" } else { " by an estimate" };
        let verdict = match self.better(at).map(|better| slide(puzzle, better)) {
            Some(better) if is_exact => format!(" That lost ground. Better: slide {better}."),
            Some(better) => format!(" That seems to lose ground. Likely better: slide {better}."),
            None if is_exact => " No move is better.".into(),
            None => String::new(),
        };
        format!("{made}, going from {from} to {to} from the goal{by}.{verdict}")
    }
}
