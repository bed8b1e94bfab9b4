//! The job that solves a sliding puzzle.

use ninefold_core::sliding::{GAME, Sliding};
use ninefold_core::{Direction, Position, Status};
use ninefold_protocol::sliding::SlidingExplanation;
use ninefold_protocol::{
    Explanation, Failure, News, PositionText, Problem, Request, Solution, SolveResult, Unsolvable,
};

use super::patterns::TableProvider;
use super::puzzle::Puzzle;
use super::scheduler::Scheduler;
use crate::job::{Flow, Job};

/// Hints on boards up to this area are always minimal.
const ALWAYS_MINIMAL: usize = 10;

/// Finds a solution at once, shortens it, and proves it minimal where that is within reach.
///
/// Its tables are kept for the next solver on the same thread, even if they are half built.
pub struct SlidingSolver {
    sliding: Sliding,
    /// `None` if the board is unsolvable.
    search: Option<Scheduler>,
    is_hint: bool,
    /// The nodes of each helper, as last heard.
    helpers: Vec<u64>,
}

impl SlidingSolver {
    /// A job that goes on for as long as it may still improve its answer.
    pub fn new(sliding: &Sliding) -> Self {
        let solvable = sliding.board().can_reach(sliding.target());
        let search = solvable.then(|| Scheduler::new(Puzzle::new(sliding)));
        Self { sliding: sliding.clone(), search, is_hint: false, helpers: Vec::new() }
    }

    /// A job that ends within a tenth of a second or two, and whose finding names the first move.
    pub(super) fn for_hint(sliding: &Sliding) -> Self {
        Self { is_hint: true, ..Self::new(sliding) }
            .adjusted(|search| search.is_hurried = sliding.board().size().area() > ALWAYS_MINIMAL)
    }

    /// A job that ends after so much `work` at most, with the same answer on every machine.
    pub fn for_marks(sliding: &Sliding, work: u64) -> Self {
        let tables = TableProvider::repeatable();
        Self::new(sliding).adjusted(|search| (search.tables, search.allowance) = (tables, work))
    }

    /// The same job with a `change` to its search, which an unsolvable board hasn't got.
    pub(super) fn adjusted(mut self, change: impl FnOnce(&mut Scheduler)) -> Self {
        if let Some(search) = &mut self.search {
            change(search);
        }
        self
    }

    /// Takes `moves`, which must win, as the answer until a shorter one is found.
    pub fn know(&mut self, moves: &[u8]) -> Result<(), Failure> {
        let mut position = self.sliding.clone();
        let mut tiles = Vec::new();
        for &tile in moves {
            position.slide(tile).map_err(|_| Failure::WrongKnownMoves)?;
            if tiles.pop_if(|last| *last == tile).is_none() {
                tiles.push(tile);
            }
        }
        let Some(search) = self.search.as_mut().filter(|_| position.status() == Status::Won) else {
            return Err(Failure::WrongKnownMoves);
        };
        if tiles.len() <= search.best.len() {
            search.best = tiles;
        }
        Ok(())
    }

    /// The shortest solution so far, as tile numbers. Only an unsolvable board has none.
    pub fn solution(&self) -> Option<&[u8]> {
        self.search.as_ref().map(|search| search.best.as_slice())
    }

    /// The fewest moves that solve the board, once that is proved.
    pub fn minimum(&self) -> Option<usize> {
        self.search.as_ref().filter(|search| search.is_proved()).map(|search| search.best.len())
    }

    /// It is proved that no solution is shorter than this.
    pub fn bound(&self) -> usize {
        self.search.as_ref().map_or(0, |search| search.bound)
    }

    /// How many positions the searches have generated.
    pub fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| search.nodes) + self.helpers.iter().sum::<u64>()
    }
}

impl Job for SlidingSolver {
    type Finding = SolveResult;

    fn step(&mut self, budget: u64) -> Flow {
        let Some(search) = &mut self.search else { return Flow::Done };
        let spent = |search: &Scheduler| search.work() + search.tables.waited;
        let end = spent(search).saturating_add(budget);
        while !search.is_over() {
            if spent(search) >= end {
                return Flow::Working;
            }
            search.advance();
        }
        Flow::Done
    }

    fn finding(&self) -> SolveResult {
        let Some(search) = &self.search else {
            let position = PositionText::new(&GAME, &self.sliding);
            return SolveResult::Unsolvable(Unsolvable::Parity(position));
        };
        let hinted = search.best.first().filter(|_| self.is_hint);
        let explanation = match hinted {
            Some(&tile) => {
                let goes = |way: &Direction| self.sliding.tile_going(*way) == Some(tile);
                let direction = Direction::ALL.into_iter().find(goes);
                let direction = direction.expect("a solution begins with a tile beside the gap");
                SlidingExplanation::Slide { tile, direction }
            }
            None => SlidingExplanation::Bounds {
                length: search.best.len(),
                bound: search.bound,
                nodes: self.nodes(),
                is_building_tables: search.is_building_tables(),
            },
        };
        let cells = self.sliding.board().cells();
        SolveResult::Solved(Solution {
            moves: Vec::from_iter(search.best.iter().map(u8::to_string)).join(" "),
            is_best: search.is_proved(),
            cells: Vec::from_iter(hinted.map(|&tile| cells[usize::from(tile)])),
            explanation: Explanation::Sliding(explanation),
        })
    }

    fn limit_memory(&mut self, bytes: usize) {
        if let Some(search) = &mut self.search {
            search.limit_memory(bytes);
        }
    }

    fn helper(&mut self) -> Option<Request> {
        self.search.as_mut().filter(|search| search.is_worth_sharing())?.seat = Some(0);
        self.helpers.push(0);
        let problem = Problem::new(&GAME, &self.sliding);
        Some(Request::Help { problem, seat: self.helpers.len() })
    }

    fn news(&self) -> Option<News> {
        let search = self.search.as_ref()?;
        Some(News::Proof {
            seat: search.seat?,
            best: search.best.clone(),
            bound: search.bound,
            done: search.done(),
            nodes: self.nodes(),
        })
    }

    fn hear(&mut self, news: &News) {
        let News::Proof { seat, best, bound, done, nodes } = news else { return };
        let Some(search) = &mut self.search else { return };
        search.hear(*bound, *done);
        if best.len() < search.best.len() {
            search.best.clone_from(best);
        }
        if let Some(count) = self.helpers.get_mut(seat.wrapping_sub(1)) {
            *count = *nodes;
        }
    }
}
