//! Finding a solution, and whether it is the only one.

use ninefold_core::lightup::{Board, Field, LightUp, Put};
use ninefold_core::{Params, Reply, Verdict};

use super::sat::{Outcome, Sat};
use crate::{Flow, Job};

pub(super) const NO_SOLUTION: &str = "This puzzle has no solution.";

/// Solves a puzzle by SAT, then looks for a second solution. The player's lights don't count.
///
/// Its reply's `details` have the `solution`, `unique` (`true` or `false`) once that is known, and
/// with `false` an `other` solution.
///
/// ```
/// # use ninefold_core::lightup::LightUp;
/// # use ninefold_solve::{Job, lightup::Solver};
/// let mut solver = Solver::new(LightUp::new("3:d4d".parse()?));
/// solver.finish();
/// assert_eq!(solver.solutions()[0].to_string(), "3:aLaL4LaLa");
/// assert_eq!(solver.is_unique(), Some(true));
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
pub struct Solver {
    position: LightUp,
    sat: Sat,
    solutions: Vec<Board>,
    done: bool,
}

impl Solver {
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

    fn keep(&mut self, lights: &[bool]) {
        let puzzle = self.sat.puzzle();
        let field = |(&field, &light)| if light { Field::Light } else { field };
        let fields = puzzle.fields().iter().zip(lights).map(field).collect();
        self.solutions.extend(Board::from_fields(puzzle.size(), fields));
        self.sat.exclude(lights);
        self.done = self.solutions.len() == 2;
    }
}

impl Job for Solver {
    fn step(&mut self, budget: u64) -> Flow {
        let end = self.sat.work.saturating_add(budget);
        while !self.done && self.sat.work <= end {
            match self.sat.ask(&[]) {
                Some(Outcome::Found(lights)) => self.keep(&lights),
                Some(Outcome::None(_)) => self.done = true,
                None => {}
            }
        }
        if self.done { Flow::Done } else { Flow::Working }
    }

    fn reply(&self) -> Reply {
        let Some(solution) = self.solutions.first() else {
            return match self.done {
                true => Reply::new(Verdict::Impossible, NO_SOLUTION),
                false => Reply::new(Verdict::Unknown, "No solution has turned up yet."),
            };
        };
        let board = self.position.board();
        let only_in = |one: &Board, other: &Board| -> Vec<usize> {
            one.lights().filter(|&cell| other.fields()[cell] != Field::Light).collect()
        };
        let moves = Put::Nothing.moves(board.size(), &only_in(board, solution))
            + &Put::Light.moves(board.size(), &only_in(solution, board));
        let (message, details) = match (self.done, self.solutions.get(1)) {
            (false, _) => ("This is a solution; there may be others.", Params::new()),
            (true, None) => ("This is the only solution.", Params::new().with("unique", true)),
            (true, Some(other)) => (
                "This is one of several solutions.",
                Params::new().with("unique", false).with("other", other),
            ),
        };
        let details = details.with("solution", solution);
        Reply { moves: moves.trim_end().into(), details, ..Reply::new(Verdict::Solved, message) }
    }
}
