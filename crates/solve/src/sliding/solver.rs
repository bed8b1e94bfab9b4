//! The job that solves a sliding puzzle.

use std::rc::Rc;

use ninefold_core::sliding::{GAME, Sliding};
use ninefold_core::{Direction, Params, Position, Refusal, Reply, Status, Verdict, refuse};
use ninefold_protocol::Problem;

use super::patterns::Supply;
use super::puzzle::Puzzle;
use super::search::Search;
use crate::job::helper_request;
use crate::{Flow, Job};

/// Hints on boards up to this area are always minimal.
const ALWAYS_MINIMAL: usize = 10;

/// Finds a solution at once, shortens it, and proves it minimal where that is within reach.
///
/// Its tables are kept for the next solver on the same thread, even if they are half built.
pub struct Solver {
    sliding: Sliding,
    /// `None` if the board is unsolvable.
    search: Option<Search>,
    is_hint: bool,
    /// The nodes of each helper, as last heard.
    helpers: Vec<u64>,
}

impl Solver {
    /// A job that goes on for as long as it may still improve its answer.
    pub fn new(sliding: &Sliding) -> Self {
        let solvable = sliding.board().can_reach(sliding.target());
        let search = solvable.then(|| Search::new(Puzzle::new(sliding)));
        Self { sliding: sliding.clone(), search, is_hint: false, helpers: Vec::new() }
    }

    /// A job that ends within a tenth of a second or two, and whose reply names the first move.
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
            (search.supply, search.allowance) = (Supply::repeatable(), work);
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
    pub fn know(&mut self, moves: &str) -> Result<(), Refusal> {
        let mut position = self.sliding.clone();
        let mut tiles = Vec::new();
        for word in moves.split_ascii_whitespace() {
            if let Err(refusal) = position.play(word) {
                refuse!("The known moves can't be played. {refusal}");
            }
            let tile = word.parse()?;
            if tiles.pop_if(|last| *last == tile).is_none() {
                tiles.push(tile);
            }
        }
        let Some(search) = self.search.as_mut().filter(|_| position.status() == Status::Won) else {
            refuse!("The known moves don't solve the board.");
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

impl Job for Solver {
    fn step(&mut self, budget: u64) -> Flow {
        let Some(search) = &mut self.search else { return Flow::Done };
        let spent = |search: &Search| search.work() + search.supply.waited;
        let end = spent(search).saturating_add(budget);
        while !search.is_over() {
            if spent(search) >= end {
                return Flow::Working;
            }
            search.advance();
        }
        Flow::Done
    }

    fn reply(&self) -> Reply {
        let Some(search) = &self.search else {
            return Reply::new(
                Verdict::Impossible,
                self.sliding.why_unsolvable().unwrap_or_default(),
            );
        };
        let verdict = if search.is_proved() { Verdict::Best } else { Verdict::Solved };
        let words: Vec<String> = search.best.iter().map(u8::to_string).collect();
        let mut reply = Reply {
            moves: words.join(" "),
            details: Params::new().with("nodes", self.nodes()).with("bound", search.bound),
            ..Reply::new(verdict, search.describe())
        };
        if let Some(seat) = search.seat {
            reply.details = reply.details.with("seat", seat).with("done", search.done());
        }
        if let Some(&tile) = search.best.first().filter(|_| self.is_hint) {
            let goes = |way: &Direction| self.sliding.tile_going(*way) == Some(tile);
            reply.cells = vec![self.sliding.board().cells()[usize::from(tile)]];
            reply.message = match Direction::ALL.into_iter().find(goes) {
                Some(Direction::Up) => format!("Slide tile {tile} up."),
                Some(Direction::Right) => format!("Slide tile {tile} right."),
                Some(Direction::Down) => format!("Slide tile {tile} down."),
                Some(Direction::Left) => format!("Slide tile {tile} left."),
                None => unreachable!("a solution begins with a tile beside the gap"),
            };
        }
        reply
    }

    fn helper(&mut self) -> Option<Params> {
        self.search.as_mut().filter(|search| search.is_worth_sharing())?.seat = Some(0);
        self.helpers.push(0);
        let problem = Problem::new(Rc::new(self.sliding.clone()));
        Some(helper_request(&GAME, problem, self.helpers.len()))
    }

    fn hear(&mut self, Reply { moves, details, .. }: &Reply) {
        let Some(search) = &mut self.search else { return };
        let number = |name| details.get(name)?.parse::<u128>().ok();
        let [Some(bound), Some(done), Some(nodes), Some(seat)] =
            ["bound", "done", "nodes", "seat"].map(number)
        else {
            return;
        };
        search.hear(bound as usize, done);
        if let Some(count) = self.helpers.get_mut((seat as usize).wrapping_sub(1)) {
            *count = nodes as u64;
        }
        if moves.split_ascii_whitespace().count() < search.best.len() {
            self.know(moves).expect("a job's moves solve its board");
        }
    }
}
