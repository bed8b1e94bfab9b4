//! Shares a solver's time between shortening a solution and proving it shortest.

use super::beam::MAX_TRAIL;
use super::beam_attempt::{AttemptStatus, BeamAttempt};
use super::construct;
use super::patterns::{self, TableProvider, TableSize};
use super::prover::{DoneEachWay, Prover};
use super::puzzle::Puzzle;

/// The work that the proof does alone, which is enough for most boards that are nearly solved.
const HEAD_START: u64 = 20_000;
/// A job that has generated this many nodes is worth the large tables.
const LONG_JOB: u64 = 200_000;
/// A job that has generated this many is worth helpers, which first build tables of their own.
const SHARED_JOB: u64 = 400_000;
/// The nodes after which a hint settles for what it has, once two attempts have ended.
const HINT_NODES: u64 = 1_200_000;
/// A proof that is forecast to take more nodes, many minutes' worth, is not pursued.
const HOPELESS: u64 = 40_000_000_000;
const FIRST_WIDTH: usize = 32;
const WIDENING: usize = 3;
const MAX_WIDTH: usize = 80_000;
/// The bytes that a search may take beside its beam, mostly for tables.
const BESIDE_BEAM: usize = 40_000_000;
/// The bytes that a beam takes for each position of its width, beside the way to them.
const BYTES_A_POSITION: usize = 800;

pub(super) struct Scheduler {
    puzzle: Puzzle,
    pub best: Vec<u8>,
    pub bound: usize,
    pub nodes: u64,
    /// Whether it ends after [`HINT_NODES`], and so builds no large tables.
    pub is_hurried: bool,
    /// The work after which it ends.
    pub allowance: u64,
    pub tables: TableProvider,
    proof: Option<Prover>,
    /// The tables that the proof uses, if any.
    table_size: Option<TableSize>,
    proof_work: u64,
    attempt: Option<BeamAttempt>,
    /// The width of the attempt that is under way or next.
    width: usize,
    max_width: usize,
    beam_work: u64,
    /// How far the proof is ahead of its share of the work.
    lead: i64,
    /// Its number among the searches that share the work, if any do.
    pub seat: Option<usize>,
}

impl Scheduler {
    pub fn new(puzzle: Puzzle) -> Self {
        let bound = puzzle.manhattan();
        Self {
            best: construct::solve(puzzle.clone()),
            puzzle,
            bound,
            nodes: 0,
            is_hurried: false,
            allowance: u64::MAX,
            tables: TableProvider::default(),
            proof: None,
            table_size: None,
            proof_work: 0,
            attempt: None,
            width: FIRST_WIDTH,
            max_width: MAX_WIDTH.min(MAX_TRAIL / (bound + 40)),
            beam_work: 0,
            lead: -(HEAD_START as i64),
            seat: None,
        }
    }

    /// Whether it has proved hard, and nobody needs its answer soon or the same every time.
    pub fn is_worth_sharing(&self) -> bool {
        self.nodes >= SHARED_JOB
            && self.allowance == u64::MAX
            && !self.is_hurried
            && !self.is_over()
    }

    /// Makes it the helper at `seat`, whose beams have other widths than those of the rest.
    pub fn help(&mut self, seat: usize) {
        self.seat = Some(seat);
        self.width += seat * 23 % (FIRST_WIDTH * (WIDENING - 1));
    }

    /// Begins no beam that would take it past so many `bytes`, unless marks depend on it.
    pub fn limit_memory(&mut self, bytes: usize) {
        if self.allowance == u64::MAX {
            let each = BYTES_A_POSITION + size_of::<u32>() * self.bound;
            let width = bytes.saturating_sub(BESIDE_BEAM) / each;
            self.max_width = self.max_width.min(width.max(FIRST_WIDTH * WIDENING));
        }
    }

    /// The units of the proof's round that are done.
    pub fn done(&self) -> DoneEachWay {
        let current = self.proof.as_ref().filter(|proof| proof.bound() == self.bound);
        current.map(Prover::done).unwrap_or_default()
    }

    /// Learns that another search has reached `bound`, and has `done` those units of its round.
    pub fn hear(&mut self, bound: usize, done: DoneEachWay) {
        self.bound = self.bound.max(bound);
        if let Some(proof) = &mut self.proof {
            proof.hear(bound, done);
        }
    }

    pub fn work(&self) -> u64 {
        self.proof_work + self.beam_work
    }

    pub fn is_proved(&self) -> bool {
        self.bound >= self.best.len()
    }

    pub fn is_over(&self) -> bool {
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
        self.table_size == Some(TableSize::Small) && is_long && !self.is_hurried
    }

    pub fn advance(&mut self) {
        // For each unit of work that one side does, the other is owed this many.
        let is_for_proof = self.wants_tables() || self.is_promising();
        let (owed_to_beams, owed_to_proof) = if is_for_proof { (1, 8) } else { (30, 1) };
        let (mut nodes, mut work) = (0, 10);
        let (is_proofs_turn, waited) =
            (self.lead < 0 || self.width > self.max_width, self.tables.waited);
        match is_proofs_turn {
            true => self.prove(&mut nodes, &mut work),
            false => self.shorten(&mut nodes, &mut work),
        }
        if self.tables.waited > waited {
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
        let shape = self.puzzle.shape;
        let wanted = if self.wants_tables() { TableSize::Large } else { TableSize::Small };
        let table_size = patterns::cover(shape).then(|| self.tables.at_hand(shape).max(wanted));
        if let Some(proof) = self.proof.as_mut().filter(|_| self.table_size >= table_size) {
            if let Some(moves) = proof.advance(self.seat, nodes) {
                self.best = moves;
            }
            self.bound = proof.bound();
        } else if let Some(table_size) = table_size {
            if let Some(tables) = self.tables.get(shape, table_size, work) {
                self.table_size = Some(table_size);
                // With other tables, most proofs are over too soon to repay a race.
                let start = match table_size {
                    TableSize::Large => Prover::either_way,
                    _ => Prover::forwards,
                };
                self.proof = Some(start(tables, &self.puzzle, self.bound));
            }
        } else {
            self.proof = Some(Prover::without_tables(&self.puzzle, self.bound));
        }
    }

    fn shorten(&mut self, nodes: &mut u64, work: &mut u64) {
        let start = || BeamAttempt::new(self.puzzle.clone(), self.width, self.best.len());
        match self.attempt.get_or_insert_with(start).advance(&mut self.tables, nodes, work) {
            AttemptStatus::Working => return,
            AttemptStatus::Found(moves) if moves.len() < self.best.len() => self.best = moves,
            AttemptStatus::Found(_) | AttemptStatus::Failed => {}
        }
        self.attempt = None;
        self.width *= WIDENING;
    }

    pub fn is_building_tables(&self) -> bool {
        self.wants_tables() && !self.is_over()
    }
}
