//! Positions with known minimums, on which to test a heuristic.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use ninefold_core::sliding::textbook::Heuristic;
use ninefold_core::sliding::{Board, Goal, Sliding};
use ninefold_core::{Direction, Random, Refusal};

use super::estimator::Estimator;
use crate::job::{Flow, Job, SLICE};
use crate::sliding::solver::SlidingSolver;

/// Up to so many cells, every position is taken.
const WHOLE: usize = 9;

/// A sample has the positions nearest to the goal, until they have so many cells in all.
const NEAR_CELLS: usize = 300_000;

/// It adds the shortest ways back from random walks of these lengths, where they are proved.
const WALKS: Range<usize> = 20..100;

/// How much work each of those proofs may take.
const PROOF: u64 = 20 * SLICE;

/// What one position counts as in each pass, in a job's units.
const POSITION_WORK: usize = 20;

/// A position, its minimum, and what the textbook heuristics say of it.
pub struct SampledPosition {
    /// The position.
    pub board: Board,
    /// The fewest moves to the goal.
    pub minimum: usize,
    /// Its Manhattan distance.
    pub manhattan: u32,
    /// That with linear conflicts.
    pub conflict: u32,
}

/// The same positions on every machine.
pub struct PositionSample {
    /// In the order of their minimums.
    pub positions: Vec<SampledPosition>,
    /// The places of those that are one move apart, the nearer to the goal first.
    pub moves: Vec<(usize, usize)>,
    /// Whether these are all that can reach the goal.
    pub is_whole: bool,
}

impl PositionSample {
    /// The sample of the puzzle with this `goal`. [`SampleBuilder`] makes it in steps.
    pub fn new(goal: &Board) -> Result<Self, Refusal> {
        let mut builder = SampleBuilder::new(goal)?;
        builder.finish();
        Ok(builder.into_sample())
    }
}

/// The job that makes a [`PositionSample`].
pub struct SampleBuilder {
    solved: Sliding,
    /// The positions with their minimums.
    found: Vec<(Board, usize)>,
    /// Breadth-first search from the goal has `seen` these, and expanded so many of `found`.
    seen: HashSet<Vec<u8>>,
    expanded: usize,
    /// The lengths of the walks that are still to come.
    walks: Range<usize>,
    random: Random,
    /// The end of the last walk, and the search for the way back.
    proof: Option<(Sliding, SlidingSolver)>,
    /// Manhattan distance and linear conflict.
    estimators: [Estimator; 2],
    /// The place of each position that is in the sample so far.
    places: HashMap<Vec<u8>, usize>,
    sample: PositionSample,
}

impl SampleBuilder {
    /// The job for the puzzle with this `goal`.
    pub fn new(goal: &Board) -> Result<Self, Refusal> {
        let solved = Sliding::new(goal.clone(), Goal::Custom(goal.clone()))?;
        let estimator = |heuristic| Estimator::new(&solved, Some(heuristic));
        let is_whole = goal.size().area() <= WHOLE;
        Ok(Self {
            found: vec![(goal.clone(), 0)],
            seen: HashSet::from([goal.tiles().to_vec()]),
            expanded: 0,
            walks: if is_whole { 0..0 } else { WALKS },
            random: Random::from_seed("survey"),
            proof: None,
            estimators: [estimator(Heuristic::Manhattan)?, estimator(Heuristic::Conflict)?],
            places: HashMap::new(),
            sample: PositionSample { positions: Vec::new(), moves: Vec::new(), is_whole },
            solved,
        })
    }

    /// The sample, which is complete once the job is done.
    pub fn into_sample(self) -> PositionSample {
        self.sample
    }

    fn wants_near_positions(&self) -> bool {
        let has_room = self.seen.len() < NEAR_CELLS / self.solved.board().size().area();
        self.expanded < self.seen.len() && (self.sample.is_whole || has_room)
    }

    fn expand(&mut self) {
        let (board, minimum) = self.found[self.expanded].clone();
        for tiles in neighbours(&board).filter(|tiles| self.seen.insert(tiles.clone())) {
            let numbers: Vec<usize> = tiles.into_iter().map(usize::from).collect();
            self.found.extend(Board::new(board.size(), &numbers).map(|next| (next, minimum + 1)));
        }
        self.expanded += 1;
    }

    /// Works on a walk's way back, and says whether there was one to work on.
    fn prove(&mut self, budget: u64) -> bool {
        let Some((end, solver)) = &mut self.proof else {
            self.proof = self.walks.next().map(|length| {
                let end = walk(&self.solved, length, &mut self.random);
                let solver = SlidingSolver::for_marks(&end, PROOF);
                (end, solver)
            });
            return self.proof.is_some();
        };
        if solver.step(budget) == Flow::Done {
            self.found.extend(way_back(end, solver));
            self.proof = None;
            if self.walks.is_empty() {
                self.found.sort_by(|(one, near), (other, far)| {
                    (near, one.tiles()).cmp(&(far, other.tiles()))
                });
                self.found.dedup();
            }
        }
        true
    }

    fn add_to_sample(&mut self, at: usize) {
        let (board, minimum) = self.found[at].clone();
        let earlier = neighbours(&board).filter_map(|tiles| self.places.get(&tiles).copied());
        self.sample.moves.extend(earlier.map(|other| (other, at)));
        self.places.insert(board.tiles().to_vec(), at);
        let [manhattan, conflict] = self.estimators.each_mut().map(|it| it.value(board.tiles()).0);
        self.sample.positions.push(SampledPosition { board, minimum, manhattan, conflict });
    }
}

impl Job for SampleBuilder {
    /// How many positions are in the sample.
    type Finding = usize;

    fn step(&mut self, budget: u64) -> Flow {
        for _ in (0..budget).step_by(POSITION_WORK) {
            if self.wants_near_positions() {
                self.expand();
            } else if self.prove(budget) {
                break;
            } else if self.finding() < self.found.len() {
                self.add_to_sample(self.finding());
            } else {
                return Flow::Done;
            }
        }
        Flow::Working
    }

    fn finding(&self) -> usize {
        self.sample.positions.len()
    }
}

/// The tiles after each move.
fn neighbours(board: &Board) -> impl Iterator<Item = Vec<u8>> {
    board.size().neighbours(board.gap()).map(|cell| {
        let mut tiles = board.tiles().to_vec();
        tiles.swap(cell, board.gap());
        tiles
    })
}

/// The end of a random walk.
fn walk(solved: &Sliding, length: usize, random: &mut Random) -> Sliding {
    let (mut now, mut walked) = (solved.clone(), Vec::new());
    while walked.len() < length {
        let tile = now.tile_going(Direction::ALL[random.below(4)]);
        let tile = tile.filter(|tile| walked.last() != Some(tile));
        walked.extend(tile.filter(|&tile| now.slide(tile).is_ok()));
    }
    now
}

/// Each position on a shortest way to the goal, if `solver` has proved one.
fn way_back(now: &mut Sliding, solver: &SlidingSolver) -> Vec<(Board, usize)> {
    let moves = solver.minimum().and(solver.solution()).unwrap_or_default();
    let step = |(made, &tile): (usize, &u8)| {
        let board = now.board().clone();
        now.slide(tile).ok().map(|()| (board, moves.len() - made))
    };
    moves.iter().enumerate().map_while(step).collect()
}
