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
        let mut solver = Self { is_hint: true, ..Self::new(sliding) };
        if let Some(search) = &mut solver.search
            && sliding.board().size().area() > ALWAYS_MINIMAL
        {
            search.is_hurried = true;
        }
        solver
    }

    /// A job that ends after so much `work` at most, with the same answer on every machine.
    pub(super) fn for_marks(sliding: &Sliding, work: u64) -> Self {
        let mut solver = Self::new(sliding);
        if let Some(search) = &mut solver.search {
            (search.tables, search.allowance) = (TableProvider::repeatable(), work);
        }
        solver
    }

    /// A job that ends after so much `work` at most, for a board that needs `bound` moves or more.
    pub(super) fn for_review(sliding: &Sliding, work: u64, bound: usize) -> Self {
        let mut solver = Self::new(sliding);
        if let Some(search) = &mut solver.search {
            (search.allowance, search.bound) = (work, search.bound.max(bound));
        }
        solver
    }

    /// The same job as the helper at `seat`, unless that is 0.
    pub(super) fn seated(mut self, seat: usize) -> Self {
        if let Some(search) = self.search.as_mut().filter(|_| seat > 0) {
            search.help(seat);
        }
        self
    }

    /// Takes `moves`, which must win, as the answer until a shorter one is found.
    pub fn know(&mut self, moves: &str) -> Result<(), Failure> {
        let mut position = self.sliding.clone();
        let mut tiles = Vec::new();
        for word in moves.split_ascii_whitespace() {
            let tile = word.parse().ok().filter(|&tile| position.slide(tile).is_ok());
            let tile = tile.ok_or(Failure::WrongKnownMoves)?;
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
            return SolveResult::Unsolvable(Unsolvable::Parity(PositionText::new(
                &GAME,
                &self.sliding,
            )));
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
        SolveResult::Solved(Solution {
            moves: Vec::from_iter(search.best.iter().map(u8::to_string)).join(" "),
            is_best: search.is_proved(),
            cells: Vec::from_iter(
                hinted.map(|&tile| self.sliding.board().cells()[usize::from(tile)]),
            ),
            explanation: Explanation::Sliding(explanation),
        })
    }

    fn helper(&mut self) -> Option<Request> {
        self.search.as_mut().filter(|search| search.is_worth_sharing())?.seat = Some(0);
        self.helpers.push(0);
        Some(Request::Help {
            problem: Problem::new(&GAME, &self.sliding),
            seat: self.helpers.len(),
        })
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
        let (Some(search), News::Proof { seat, best, bound, done, nodes }) =
            (&mut self.search, news)
        else {
            return;
        };
        search.hear(*bound, *done);
        if best.len() < search.best.len() {
            search.best.clone_from(best);
        }
        if let Some(count) = self.helpers.get_mut(seat.wrapping_sub(1)) {
            *count = *nodes;
        }
    }
}
