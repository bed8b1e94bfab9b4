//! One call of the student's function, and what is known of its board.

use std::sync::{Arc, OnceLock};

use ninefold_core::Position;
use ninefold_core::play::typed;
use ninefold_core::sorter::Sorter;
use ninefold_protocol::PositionText;
use serde_json::{Value, json};

use crate::Exercise;
use crate::check::{Bounds, HeuristicTest};
use crate::harness::{self, RunFailure};
use crate::judge::Judging;
use ninefold_solve::sliding::lab::grouped;

/// What a test is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestKind {
    /// One of the boards that climb from trivial to hard.
    Usual,
    /// There is nothing to do.
    AlreadySolved,
    /// It has no solution.
    Unsolvable,
    /// It has more columns than rows.
    NotSquare,
    /// An encoding must allow all of its solutions.
    SeveralSolutions,
    /// Its items lie on both sides of each of a sorter's limits.
    Boundaries,
    /// It is the instructor's own.
    Own,
}

/// How often textbook searches would call `moves` on a board. `None` is more than the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    /// Breadth-first search, which tests for the goal when it takes a board from its queue.
    pub breadth_first: Option<u64>,
    /// A* with Manhattan distance.
    pub a_star: Option<u64>,
}

impl Baseline {
    /// Where the counting stops. It is enough for any 3×3 board.
    pub const LIMIT: u64 = 200_000;
}

/// What is worked out about a board once, for all runs and all students.
#[derive(Default)]
pub(crate) struct Facts {
    /// Where a sliding board's minimum lies.
    pub bounds: Option<Bounds>,
    pub baseline: Option<Baseline>,
    /// The positions for a heuristic.
    pub positions: Option<HeuristicTest>,
    /// Whether it has a solution, or `None` if a search couldn't tell. For an instructor's board,
    /// that search waits until somebody claims that there is none.
    pub is_solvable: OnceLock<Option<bool>>,
}

/// One test of an exercise. It is cheap to clone.
#[derive(Clone)]
pub struct Test {
    pub(crate) exercise: Arc<Exercise>,
    pub(crate) kind: TestKind,
    pub(crate) board: Arc<PositionText>,
    pub(crate) facts: Arc<Facts>,
}

impl Test {
    /// What it is there for.
    pub fn kind(&self) -> TestKind {
        self.kind
    }

    /// Its board. For a heuristic, this is the goal.
    pub fn board(&self) -> &PositionText {
        &self.board
    }

    /// The board as the student's function gets it, in Python. A heuristic gets many.
    pub fn argument(&self) -> Option<String> {
        self.facts.positions.is_none().then(|| harness::as_python(&self.board_value()))
    }

    /// The positions that a heuristic gets.
    pub fn positions(&self) -> Option<&HeuristicTest> {
        self.facts.positions.as_ref()
    }

    /// The fewest moves that solve a sliding board, where that is proved.
    pub fn minimum(&self) -> Option<usize> {
        self.facts.bounds?.minimum()
    }

    /// The counts to set beside a sliding solver's, if the board has a solution.
    pub fn baseline(&self) -> Option<Baseline> {
        self.facts.baseline
    }

    /// A few words that tell it from the other tests.
    pub fn title(&self) -> String {
        let position = self.position();
        let size = match (position.size(), typed::<Sorter>(&*position).map(Sorter::round)) {
            (Some(size), _) => size.to_string(),
            (None, Ok(Some(count @ 2..))) => format!("{count} items"),
            (None, _) => "1 item".into(),
        };
        if let Some(positions) = &self.facts.positions {
            let count = grouped(positions.count() as u64);
            return match positions.is_sample() {
                true => format!("{size}, a sample of {count} positions"),
                false => format!("{size}, all {count} positions"),
            };
        }
        match (self.kind, self.minimum()) {
            (TestKind::AlreadySolved, _) | (_, Some(0)) => format!("{size}, already solved"),
            (TestKind::Unsolvable, _) => format!("{size}, with no solution"),
            (TestKind::SeveralSolutions, _) => format!("{size}, with several solutions"),
            (TestKind::Boundaries, _) => format!("{size}, at the boundaries"),
            (_, Some(1)) => format!("{size}, 1 move from the goal"),
            (_, Some(minimum)) => format!("{size}, {minimum} moves from the goal"),
            (TestKind::NotSquare, None) => format!("{size}, not square"),
            (TestKind::Usual | TestKind::Own, None) => size,
        }
    }

    /// What `harness.run` takes to run this test on `code`. It holds no answer.
    pub fn request(&self, code: &str) -> String {
        let arguments = match &self.facts.positions {
            Some(positions) => {
                let size = positions.goal().size();
                let tiles = positions.boards().flat_map(|board| board.tiles());
                let digit = |half: u8| char::from(b"0123456789abcdef"[usize::from(half)]);
                let hex =
                    String::from_iter(tiles.flat_map(|tile| [tile / 16, tile % 16].map(digit)));
                json!({ "positions": hex, "rows": size.rows, "cols": size.cols })
            }
            None => json!({ "board": self.board_value() }),
        };
        let puzzle = (self.exercise.python().module)(&self.board.options);
        harness::request(self.exercise.task(), code, &puzzle, arguments)
    }

    /// Starts to judge what `harness.run` replied, or why it didn't.
    pub fn judge(&self, run: Result<&str, RunFailure>) -> Judging {
        Judging::new(self, run)
    }

    pub(crate) fn position(&self) -> Box<dyn Position> {
        self.board.read().expect("a position reads as it was written")
    }

    fn board_value(&self) -> Value {
        (self.exercise.python().argument)(&*self.position())
    }
}

impl PartialEq for Test {
    fn eq(&self, other: &Self) -> bool {
        (&self.exercise, self.kind, &self.board) == (&other.exercise, other.kind, &other.board)
    }
}
