//! The solution that is nearest to what a player has.

use ninefold_core::Direction;
use ninefold_core::pieces::{Board, Piece, Pieces};
use ninefold_protocol::{Progress, Solution, SolveResult, Unsolvable};

use super::backtracker::{BacktrackEvent, Backtracker, events_in, filling_order, shortage};
use super::moves;
use super::restarts::RandomRestarts;
use crate::job::{Flow, Job};

// What it costs to change a cell. Each weight outweighs a whole board of the one before it.
const OTHER_PIECE: u32 = 1;
const CHANGE: u32 = 128;
const BROKEN_PIN: u32 = 128 * CHANGE;

/// Each round allows this much beyond what the wrong seams are sure to cost. The narrow rounds come
/// first so that a board that is nearly solved is finished its own way among countless others.
const ROUNDS: [u32; 7] =
    [CHANGE, 2 * CHANGE, 3 * CHANGE, 5 * CHANGE, 9 * CHANGE, 65 * CHANGE, 65 * BROKEN_PIN];

/// How many events a round may take. The last one goes on until it has a solution.
const ROUND_LIMIT: u64 = 2_000_000;
const LAST_ROUND_LIMIT: u64 = 20_000_000;

/// The job of finding the solution that disturbs the fewest pins, then changes the fewest cells,
/// then moves the fewest pieces. Its finding has the moves that lead there.
///
/// It is a branch and bound. Its solution is the best once it is proved that none is nearer.
pub struct PiecesSolver {
    position: Pieces,
    search: Backtracker,
    restarts: RandomRestarts,
    /// What the first `n` pieces of the search have cost.
    costs: Vec<u32>,
    /// The least that the cells after them will cost.
    floors: Vec<u32>,
    best: Option<Board>,
    best_cost: u32,
    round: usize,
    spent: u64,
    earlier_tries: u64,
    proved: bool,
}

impl PiecesSolver {
    /// The job for `position`.
    pub fn new(position: &Pieces) -> Self {
        let board = position.board();
        Self {
            position: position.clone(),
            search: Backtracker::new(board),
            restarts: RandomRestarts::new(board),
            costs: vec![0; board.size().area() + 1],
            floors: floors(board),
            best: None,
            best_cost: u32::MAX,
            round: 0,
            spent: 0,
            earlier_tries: 0,
            proved: shortage(board).is_some(),
        }
    }

    /// The nearest solution so far.
    pub fn solution(&self) -> Option<Board> {
        Some(moves::to_solution(&self.position, self.best.as_ref()?).1)
    }

    #[inline]
    fn cost(&self, cell: usize, piece: Piece) -> u32 {
        let lying = self.position.board().pieces()[cell];
        if lying == piece {
            return 0;
        }
        let moved = if lying.turns_to(piece).is_none() { OTHER_PIECE } else { 0 };
        let pin = if self.position.is_pinned(cell) { BROKEN_PIN } else { 0 };
        CHANGE + moved + pin
    }

    #[inline]
    fn weigh(&mut self, cell: usize, piece: Piece) {
        let depth = self.search.depth();
        self.costs[depth] = self.costs[depth - 1] + self.cost(cell, piece);
        if self.costs[depth] + self.floors[depth] >= self.best_cost.min(self.bound()) {
            self.search.take_back();
        } else if self.search.is_full() {
            (self.best, self.best_cost) = (self.search.solution(), self.costs[depth]);
        }
    }

    /// What a restart finds doesn't depend on how the pieces lie, so hints can keep returning to it.
    fn try_restart(&mut self) {
        let Some(solution) = self.restarts.try_once() else { return };
        let cost =
            solution.pieces().iter().zip(0..).map(|(&piece, cell)| self.cost(cell, piece)).sum();
        if cost < self.best_cost {
            (self.best, self.best_cost) = (Some(solution), cost);
        }
    }

    fn bound(&self) -> u32 {
        self.floors[0] + ROUNDS[self.round]
    }

    fn is_last_round(&self) -> bool {
        self.round == ROUNDS.len() - 1
    }

    fn next_round(&mut self) {
        self.earlier_tries += self.search.tries();
        self.search = Backtracker::new(self.position.board());
        self.round += 1;
        self.spent = 0;
    }

    fn is_done(&self) -> bool {
        self.proved || (self.spent >= LAST_ROUND_LIMIT && self.best.is_some())
    }

    /// The finding with `describe`'s account of the way to the solution, if there is one.
    pub(super) fn result(&self, describe: fn(&Pieces, &Board) -> Solution) -> SolveResult {
        match &self.best {
            Some(board) => SolveResult::Solved(Solution {
                is_best: self.proved,
                ..describe(&self.position, board)
            }),
            None if self.proved => SolveResult::Unsolvable(
                shortage(self.position.board()).unwrap_or(Unsolvable::NoArrangement),
            ),
            None => {
                SolveResult::Searching(Progress::Tries(self.earlier_tries + self.search.tries()))
            }
        }
    }
}

/// For each depth, a lower bound on the cost of the cells that are still empty: a wrong seam between
/// two of them forces one to change, and seams that share no cell force different ones.
fn floors(board: &Board) -> Vec<u32> {
    let size = board.size();
    let mut floors = vec![0; size.area() + 1];
    let mut unpaired = vec![false; size.area()];
    for (depth, cell) in filling_order(size).into_iter().enumerate().rev() {
        let wrong =
            Direction::ALL.into_iter().filter(|&way| board.matches(cell, way) == Some(false));
        let partner = wrong.filter_map(|way| size.step(cell, way)).find(|&other| unpaired[other]);
        unpaired[partner.unwrap_or(cell)] = partner.is_none();
        floors[depth] = floors[depth + 1] + partner.map_or(0, |_| CHANGE);
    }
    floors
}

impl Job for PiecesSolver {
    type Finding = SolveResult;

    fn step(&mut self, budget: u64) -> Flow {
        for _ in 0..events_in(budget) {
            if self.is_done() {
                break;
            }
            self.spent += 1;
            if self.restarts.is_due(self.spent) {
                self.try_restart();
            }
            match self.search.advance() {
                BacktrackEvent::Placed { cell, piece } => self.weigh(cell, piece),
                BacktrackEvent::Exhausted
                    if self.best_cost <= self.bound() || self.is_last_round() =>
                {
                    self.proved = true;
                }
                BacktrackEvent::Exhausted => self.next_round(),
                _ if self.spent >= ROUND_LIMIT && !self.is_last_round() => self.next_round(),
                _ => {}
            }
        }
        if self.is_done() { Flow::Done } else { Flow::Working }
    }

    fn finding(&self) -> SolveResult {
        self.result(moves::whole)
    }
}
