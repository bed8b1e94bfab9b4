//! Finding a solution, and whether it is the only one.

use ninefold_core::lightup::{Board, CellContent, Field, LightUp};
use ninefold_protocol::lightup::{LightUpExplanation, SolutionCount};
use ninefold_protocol::{Explanation, Progress, Solution, SolveResult, Unsolvable};

use super::sat::{Sat, SatAnswer};
use crate::job::{Flow, Job};

/// Solves a puzzle by SAT, then looks for a second solution. The player's lights don't count.
pub struct LightUpSolver {
    position: LightUp,
    sat: Sat,
    solutions: Vec<Board>,
    done: bool,
}

impl LightUpSolver {
    /// A job that has done nothing yet.
    pub fn new(position: LightUp) -> Self {
        Self { sat: Sat::new(position.board()), position, solutions: Vec::new(), done: false }
    }

    /// The solutions found so far: two at most.
    pub fn solutions(&self) -> &[Board] {
        &self.solutions
    }

    /// Whether there is exactly one solution, once that is known.
    pub fn is_unique(&self) -> Option<bool> {
        self.done.then_some(self.solutions.len() == 1)
    }

    /// How many solutions there are, as far as that is known.
    pub(crate) fn count(&self) -> SolutionCount {
        match (self.solutions.as_slice(), self.done) {
            ([], false) => SolutionCount::Unknown,
            ([], true) => SolutionCount::None,
            ([_], false) => SolutionCount::AtLeastOne,
            ([_], true) => SolutionCount::One,
            ([one, other, ..], _) => SolutionCount::Several(one.clone(), other.clone()),
        }
    }

    fn keep(&mut self, lights: &[bool]) {
        let puzzle = &self.sat.puzzle;
        let field = |(&field, &light)| if light { Field::Light } else { field };
        let fields = puzzle.fields().iter().zip(lights).map(field).collect();
        self.solutions.extend(Board::from_fields(puzzle.size(), fields));
        self.sat.exclude(lights);
        self.done = self.solutions.len() == 2;
    }
}

impl Job for LightUpSolver {
    type Finding = SolveResult;

    fn step(&mut self, budget: u64) -> Flow {
        let end = self.sat.work.saturating_add(budget);
        while !self.done && self.sat.work <= end {
            match self.sat.ask(&[]) {
                Some(SatAnswer::Found(lights)) => self.keep(&lights),
                Some(SatAnswer::None(_)) => self.done = true,
                None => {}
            }
        }
        if self.done { Flow::Done } else { Flow::Working }
    }

    fn finding(&self) -> SolveResult {
        let Some(solution) = self.solutions.first() else {
            return match self.done {
                true => SolveResult::Unsolvable(Unsolvable::NoSolution),
                false => SolveResult::Searching(Progress::NoSolutionYet),
            };
        };
        let board = self.position.board();
        let only_in = |one: &Board, other: &Board| -> Vec<usize> {
            one.lights().filter(|&cell| other.fields()[cell] != Field::Light).collect()
        };
        let moves = CellContent::Nothing.moves(board.size(), &only_in(board, solution))
            + &CellContent::Light.moves(board.size(), &only_in(solution, board));
        let explanation = LightUpExplanation::Solution { is_unique: self.is_unique() };
        SolveResult::Solved(Solution {
            moves: moves.trim_end().into(),
            is_best: false,
            cells: Vec::new(),
            explanation: Explanation::LightUp(explanation),
        })
    }
}
