//! The proof of a minimum, from whichever end is quicker.
//!
//! A solution played backwards takes the goal to the board, so IDA* may search either way, and one
//! way often needs several times the nodes of the other. Before a long round, the two ways race
//! through a much shorter one, and the winner does the round.

use std::sync::Arc;

use super::ida_star::{self, Proof};
use super::linear_conflict::LinearConflict;
use super::patterns::PatternDatabase;
use super::puzzle::Puzzle;
use super::work_units::DoneUnits;

/// How far the race's bound is below the round's.
const RACE_BELOW: usize = 6;

/// How far a round's bound must be above the board's estimate to be worth a race.
const LONG_ROUND: usize = 6;

/// The units of a round that are done, forwards and backwards. Those of one way tell nothing about
/// the other.
pub(super) type DoneEachWay = [DoneUnits; 2];

pub(super) struct Prover {
    search: Box<dyn Proof>,
    /// The puzzle as `search` sees it.
    puzzle: Puzzle,
    is_backwards: bool,
    race: Option<Race>,
}

impl Prover {
    /// One that has no tables. It begins with solutions of `bound` moves.
    pub fn without_tables(puzzle: &Puzzle, bound: usize) -> Self {
        let conflict = Arc::new(LinearConflict::new(puzzle.shape.size));
        let search = ida_star::start(conflict, puzzle, bound);
        Self { search, puzzle: puzzle.clone(), is_backwards: false, race: None }
    }

    /// One that only searches forwards.
    pub fn forwards(tables: Arc<PatternDatabase>, puzzle: &Puzzle, bound: usize) -> Self {
        let search = ida_star::start(tables, puzzle, bound);
        Self { search, puzzle: puzzle.clone(), is_backwards: false, race: None }
    }

    /// One that may also search backwards, if the tables fit the reversed puzzle.
    pub fn either_way(tables: Arc<PatternDatabase>, puzzle: &Puzzle, bound: usize) -> Self {
        let mut prover = Self::forwards(tables.clone(), puzzle, 0);
        let (ways, due) = ([puzzle.clone(), puzzle.reversed()], prover.bound() + LONG_ROUND);
        if ways[1].shape == puzzle.shape {
            prover.race = Some(Race { tables, ways, due, runners: Vec::new() });
        }
        prover.hear(bound, DoneEachWay::default());
        prover
    }

    /// Searches on for a moment, counting `nodes`. Gives a shortest solution if it found one.
    pub fn advance(&mut self, seat: Option<usize>, nodes: &mut u64) -> Option<Vec<u8>> {
        let bound = self.bound();
        if let Some(race) = self.race.as_mut().filter(|race| race.due <= bound) {
            let winner = race.advance(bound, nodes)?;
            if winner != usize::from(self.is_backwards) {
                (self.puzzle, self.is_backwards) = (race.ways[winner].clone(), winner == 1);
                self.search = ida_star::start(race.tables.clone(), &self.puzzle, bound);
            }
        }
        seat.inspect(|&seat| self.search.share(seat));
        let (path, mut moves) = (self.search.advance(nodes)?, Vec::new());
        self.puzzle.clone().follow(&path, &mut moves);
        if self.is_backwards {
            moves.reverse();
        }
        Some(moves)
    }

    /// No solution is shorter than this.
    pub fn bound(&self) -> usize {
        self.search.bound()
    }

    /// Roughly how many nodes it will take to show that `length` is the minimum.
    pub fn forecast(&self, length: usize) -> u64 {
        self.search.forecast(length)
    }

    pub fn done(&self) -> DoneEachWay {
        let mut done = DoneEachWay::default();
        done[usize::from(self.is_backwards)] = self.search.done();
        done
    }

    /// Learns that another job has reached `bound`, and has `done` those units of its round.
    pub fn hear(&mut self, bound: usize, done: DoneEachWay) {
        if let Some(race) = self.race.as_mut().filter(|_| bound > self.search.bound()) {
            race.runners.clear();
        }
        self.search.hear(bound, done[usize::from(self.is_backwards)]);
    }
}

/// Its winner depends only on the tables and the bound, so jobs that share a round agree on it.
struct Race {
    tables: Arc<PatternDatabase>,
    /// The puzzle, and its reverse.
    ways: [Puzzle; 2],
    /// The lowest bound that calls for the next race.
    due: usize,
    /// During a race, each way's search and its nodes so far.
    runners: Vec<(Box<dyn Proof>, u64)>,
}

impl Race {
    /// Runs the race before the round of `bound` for a moment, and gives the winner at the end.
    fn advance(&mut self, bound: usize, nodes: &mut u64) -> Option<usize> {
        if self.runners.is_empty() {
            let start = |way| (ida_star::start(self.tables.clone(), way, bound - RACE_BELOW), 0);
            self.runners = self.ways.iter().map(start).collect();
        }
        let way = usize::from(self.runners[1].1 < self.runners[0].1);
        let (search, spent) = &mut self.runners[way];
        if search.bound() > bound - RACE_BELOW {
            self.runners.clear();
            self.due = bound + 2;
            return Some(way);
        }
        let before = *spent;
        search.advance(spent);
        *nodes += *spent - before;
        None
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::sliding::{Goal, Sliding, shuffled};
    use ninefold_core::{Position, Random, Size, Status};

    use super::*;
    use crate::sliding::patterns::build_layout;

    /// Random 4×3 boards whose gap is at home, or has gone from there to the corner above.
    fn boards() -> impl Iterator<Item = Sliding> {
        let (target, mut random) =
            (Goal::Last.board(Size::new(4, 3)).unwrap(), Random::from_seed("either way"));
        (0..60).map(move |index| {
            let mut board = Sliding::new(shuffled(&target, &mut random), Goal::Last).unwrap();
            for cell in [8, 5, 2].into_iter().filter(|_| index % 2 == 1) {
                board.slide(board.board().tiles()[cell]).unwrap();
            }
            board
        })
    }

    #[test]
    fn either_way_finds_the_minimum_whatever_is_done_the_other_way() {
        let (tables, mut backwards) = (build_layout("aab aab ccb cc."), 0);
        let solve = |prover: &mut Prover| loop {
            let mut done = [DoneUnits::MAX; 2];
            done[usize::from(prover.is_backwards)] = 0;
            prover.hear(prover.bound(), done);
            if let Some(moves) = prover.advance(Some(0), &mut 0) {
                break moves;
            }
        };
        for mut board in boards() {
            let puzzle = Puzzle::new(&board);
            let minimum = solve(&mut Prover::forwards(tables.clone(), &puzzle, 0)).len();
            let mut prover = Prover::either_way(tables.clone(), &puzzle, 0);
            let moves = solve(&mut prover);
            moves.iter().for_each(|&tile| board.slide(tile).unwrap());
            assert_eq!((board.status(), moves.len()), (Status::Won, minimum));
            backwards += usize::from(prover.is_backwards);
        }
        assert!(backwards > 10, "only {backwards} were solved backwards");
    }
}
