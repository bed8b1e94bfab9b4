//! Counting a set's solutions.

use ninefold_core::Size;
use ninefold_core::pieces::Board;
use ninefold_protocol::Unsolvable;
use ninefold_protocol::pieces::{Count, SolutionCounts};

use super::backtracker::{
    BacktrackEvent, Backtracker, board_turns, events_in, kinds, looks, shortage,
};
use super::difficulty::grade;
use super::restarts::RandomRestarts;
use crate::job::{Flow, Job};

/// How many solutions are kept to be shown.
const KEPT: usize = 120;

/// Once there is a solution, counting stops after this many events: a few seconds' worth.
const LIMIT: u64 = 400_000_000;

/// How many events it costs to look at a solution, for each of its pieces.
const SOLUTION_COST: u64 = 2;

/// The job of finding and counting all solutions of a set.
pub struct SolutionCounter {
    search: Backtracker,
    restarts: RandomRestarts,
    size: Size,
    shortage: Option<Unsolvable>,
    /// How many raw solutions look exactly like any given one.
    lookalikes: u128,
    /// Whether a solution could look the same after a turn of the board.
    may_be_symmetric: bool,
    /// How many solutions that look different were found.
    found: u64,
    /// The sum, over those, of how many turns of the board leave them as they are. By Burnside's
    /// lemma, dividing it by the number of turns counts each family of turned boards once.
    fixed: u64,
    solutions: Vec<Board>,
    spent: u64,
    exhausted: bool,
}

impl SolutionCounter {
    /// The job for the pieces of `set`, on a board of its shape.
    pub fn new(set: &Board) -> Self {
        let kinds = kinds(set);
        let factors = kinds
            .iter()
            .flat_map(|&(piece, count)| (1..=count).map(move |nth| nth * 4 / looks(piece)));
        let shortage = shortage(set);
        Self {
            search: Backtracker::new(set),
            restarts: RandomRestarts::new(set),
            size: set.size(),
            exhausted: shortage.is_some(),
            shortage,
            lookalikes: factors.fold(1, |product, factor| product.saturating_mul(factor as u128)),
            // A half turn pairs every piece but the middle one with a twin.
            may_be_symmetric: kinds.iter().filter(|(_, count)| count % 2 == 1).count() <= 1,
            found: 0,
            fixed: 0,
            solutions: Vec::new(),
            spent: 0,
        }
    }

    #[cold]
    fn record(&mut self) {
        self.found += 1;
        self.fixed += 1;
        let wanted = self.solutions.len() < KEPT;
        if !wanted && !self.may_be_symmetric {
            return;
        }
        let Some(solution) = self.search.solution() else { return };
        self.spent += SOLUTION_COST * self.size.area() as u64;
        let turned = std::iter::successors(Some(solution.turned()), |board| Some(board.turned()));
        let turned: Vec<Board> = turned.take(3).collect();
        self.fixed += turned.iter().filter(|&board| *board == solution).count() as u64;
        if wanted && !turned.iter().chain([&solution]).any(|board| self.solutions.contains(board)) {
            self.solutions.push(solution);
        }
    }

    fn is_done(&self) -> bool {
        self.exhausted || (self.spent >= LIMIT && !self.solutions.is_empty())
    }
}

impl Job for SolutionCounter {
    type Finding = SolutionCounts;

    fn step(&mut self, budget: u64) -> Flow {
        let until = self.spent.saturating_add(events_in(budget));
        while self.spent < until && !self.is_done() {
            self.spent += 1;
            match self.search.advance() {
                BacktrackEvent::Placed { .. } if self.search.is_full() => self.record(),
                BacktrackEvent::Exhausted => self.exhausted = true,
                _ => {}
            }
            if self.restarts.is_due(self.spent) && self.solutions.is_empty() {
                self.solutions.extend(self.restarts.try_once());
            }
        }
        if self.is_done() { Flow::Done } else { Flow::Working }
    }

    fn finding(&self) -> SolutionCounts {
        let count = |count: u128| Count {
            value: count.try_into().unwrap_or(u64::MAX),
            is_exact: self.exhausted && count <= u64::MAX.into(),
        };
        let (turns, kept, tries) =
            (board_turns(self.size), self.solutions.len() as u64, self.search.tries());
        let raw = self.lookalikes.saturating_mul(self.found.max(kept).into());
        let distinct = self.fixed.div_ceil(turns).max(kept);
        // Each solution that was found brings its turns, even those that the search never reached.
        let up_to_rotation = raw.div_ceil(turns.into()).max(distinct.into());
        SolutionCounts {
            raw: count(up_to_rotation.saturating_mul(turns.into())),
            up_to_rotation: count(up_to_rotation),
            distinct: count(distinct.into()),
            solutions: self.solutions.clone(),
            // More solutions would make a set easier than its effort says.
            effort: (self.exhausted && kept == 1).then(|| (tries, grade(self.size, tries))),
            unsolvable: (self.exhausted && kept == 0)
                .then(|| self.shortage.clone().unwrap_or(Unsolvable::NoArrangement)),
        }
    }
}
