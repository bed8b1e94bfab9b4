//! The job that shares its time between shortening a solution and proving it shortest.

use std::rc::Rc;

use ninefold_core::sliding::Sliding;
use ninefold_core::{Direction, Params, Position, Refusal, Reply, Status, Verdict, refuse};

use super::attempt::{Attempt, Progress};
use super::beam::MAX_TRAIL;
use super::conflict::Conflict;
use super::construct;
use super::patterns::{self, Grade, Supply};
use super::proof::{self, Proof};
use super::puzzle::Puzzle;
use crate::{Flow, Job};

/// The work that the proof does alone, which is enough for most boards that are nearly solved.
const HEAD_START: u64 = 20_000;
/// A job that has generated this many nodes is worth the large tables.
const LONG_JOB: u64 = 1_500_000;
/// The nodes after which a hint settles for what it has, once two attempts have ended.
const HINT_NODES: u64 = 1_200_000;
/// Hints on boards up to this area are always minimal.
const ALWAYS_MINIMAL: usize = 10;
/// A proof that is forecast to take more nodes, many minutes' worth, is not pursued.
const HOPELESS: u64 = 40_000_000_000;
const FIRST_WIDTH: usize = 32;
const WIDENING: usize = 3;
const MAX_WIDTH: usize = 80_000;

/// Finds a solution at once, shortens it, and proves it minimal where that is within reach.
///
/// Its tables are kept for the next solver on the same thread, even if they are half built.
pub struct Solver {
    sliding: Sliding,
    /// `None` if the board is unsolvable.
    search: Option<Search>,
    is_hint: bool,
}

impl Solver {
    /// A job that goes on for as long as it may still improve its answer.
    pub fn new(sliding: &Sliding) -> Self {
        let solvable = sliding.board().can_reach(sliding.target());
        let search = solvable.then(|| Search::new(Puzzle::new(sliding)));
        Self { sliding: sliding.clone(), search, is_hint: false }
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
        self.search.as_ref().map_or(0, |search| search.nodes)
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
            details: Params::new().with("nodes", search.nodes).with("bound", search.bound),
            ..Reply::new(verdict, search.describe())
        };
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
}

struct Search {
    puzzle: Puzzle,
    best: Vec<u8>,
    bound: usize,
    nodes: u64,
    /// Whether it ends after [`HINT_NODES`], and so builds no large tables.
    is_hurried: bool,
    /// The work after which it ends.
    allowance: u64,
    supply: Supply,
    proof: Option<Box<dyn Proof>>,
    /// The tables that the proof uses, if any.
    grade: Option<Grade>,
    proof_work: u64,
    attempt: Option<Attempt>,
    /// The width of the attempt that is under way or next.
    width: usize,
    max_width: usize,
    beam_work: u64,
    /// How far the proof is ahead of its share of the work.
    lead: i64,
}

impl Search {
    fn new(puzzle: Puzzle) -> Self {
        let bound = puzzle.manhattan();
        Self {
            best: construct::solve(puzzle.clone()),
            puzzle,
            bound,
            nodes: 0,
            is_hurried: false,
            allowance: u64::MAX,
            supply: Supply::default(),
            proof: None,
            grade: None,
            proof_work: 0,
            attempt: None,
            width: FIRST_WIDTH,
            max_width: MAX_WIDTH.min(MAX_TRAIL / (bound + 40)),
            beam_work: 0,
            lead: -(HEAD_START as i64),
        }
    }

    fn work(&self) -> u64 {
        self.proof_work + self.beam_work
    }

    fn is_proved(&self) -> bool {
        self.bound >= self.best.len()
    }

    fn is_over(&self) -> bool {
        self.is_proved()
            || self.work() >= self.allowance
            || self.is_hurried && self.nodes >= HINT_NODES && self.width > FIRST_WIDTH * WIDENING
            || self.width > self.max_width && !self.wants_tables() && !self.is_promising()
    }

    fn is_promising(&self) -> bool {
        // Up to a 4×4 the proof always goes on: the caller decides how long it is worth.
        self.puzzle.tiles.len() <= 16
            || self.proof.as_ref().is_none_or(|proof| proof.forecast(self.best.len()) < HOPELESS)
    }

    fn wants_tables(&self) -> bool {
        // A class has many such boards, and each would begin with the small tables again.
        let is_in_class = self.allowance < u64::MAX && (12..=16).contains(&self.puzzle.tiles.len());
        let is_long = self.nodes > if is_in_class { HEAD_START } else { LONG_JOB };
        self.grade == Some(Grade::Small) && is_long && !self.is_hurried
    }

    fn advance(&mut self) {
        // For each unit of work that one side does, the other is owed this many.
        let (owed_to_beams, owed_to_proof) = match () {
            () if self.wants_tables() => (1, 2),
            () if self.is_promising() => (1, 8),
            () => (30, 1),
        };
        let (mut nodes, mut work) = (0, 10);
        let (is_proofs_turn, waited) =
            (self.lead < 0 || self.width > self.max_width, self.supply.waited);
        match is_proofs_turn {
            true => self.prove(&mut nodes, &mut work),
            false => self.shorten(&mut nodes, &mut work),
        }
        if self.supply.waited > waited {
            return;
        }
        if is_proofs_turn {
            // The proof's nodes take half the time of a beam's.
            work += nodes / 2;
            self.proof_work += work;
            self.lead += work as i64 * if self.proof_work > HEAD_START { owed_to_beams } else { 1 };
        } else {
            work += nodes;
            self.beam_work += work;
            self.lead -= work as i64 * owed_to_proof;
        }
        self.nodes += nodes;
    }

    fn prove(&mut self, nodes: &mut u64, work: &mut u64) {
        let (shape, wants_tables) = (self.puzzle.shape, self.wants_tables());
        if let Some(proof) = self.proof.as_mut().filter(|_| !wants_tables) {
            if let Some(path) = proof.advance(nodes) {
                self.best.clear();
                self.puzzle.clone().follow(&path, &mut self.best);
            }
            self.bound = proof.bound();
        } else if patterns::cover(shape) {
            let tables = match wants_tables {
                true => self.supply.get(shape, Grade::Large, work),
                false => self.supply.best(shape, work),
            };
            if let Some(tables) = tables {
                self.grade = Some(tables.grade);
                self.proof = Some(proof::start(tables, &self.puzzle, self.bound));
            }
        } else {
            let conflict = Rc::new(Conflict::new(shape.size));
            self.proof = Some(proof::start(conflict, &self.puzzle, self.bound));
        }
    }

    fn shorten(&mut self, nodes: &mut u64, work: &mut u64) {
        let start = || Attempt::new(self.puzzle.clone(), self.width, self.best.len());
        match self.attempt.get_or_insert_with(start).advance(&mut self.supply, nodes, work) {
            Progress::Working => return,
            Progress::Found(moves) if moves.len() < self.best.len() => self.best = moves,
            Progress::Found(_) | Progress::Failed => {}
        }
        self.attempt = None;
        self.width *= WIDENING;
    }

    fn describe(&self) -> String {
        match self.best.len() {
            0 => "The board is solved already.".into(),
            1 => "The minimum is 1 move.".into(),
            length if self.is_proved() => format!("The minimum is {length} moves."),
            _ if self.wants_tables() && !self.is_over() => "Building tables.".into(),
            _ => format!("No solution under {} moves.", self.bound),
        }
    }
}
