//! Positions with known minimums, on which to test a heuristic.

use std::collections::{HashMap, HashSet};

use ninefold_core::sliding::textbook::Heuristic;
use ninefold_core::sliding::{Board, Goal, Sliding};
use ninefold_core::{Direction, Random, Refusal};

use super::estimator::Estimator;
use crate::job::{Job, SLICE};
use crate::sliding::solver::SlidingSolver;

/// Up to so many cells, every position is taken.
const WHOLE: usize = 9;

/// A sample has the positions nearest to the goal, until they have so many cells in all.
const NEAR_CELLS: usize = 300_000;

/// It adds the shortest ways back from random walks of these lengths, where they are proved.
const WALKS: std::ops::Range<usize> = 20..100;

/// How much work each of those proofs may take.
const PROOF: u64 = 20 * SLICE;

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
    /// The sample of the puzzle with this `goal`.
    pub fn new(goal: &Board) -> Result<Self, Refusal> {
        let solved = Sliding::new(goal.clone(), Goal::Custom(goal.clone()))?;
        let area = goal.size().area();
        let mut found =
            nearest(&solved, if area <= WHOLE { usize::MAX } else { NEAR_CELLS / area });
        if area > WHOLE {
            let mut random = Random::from_seed("survey");
            found.extend(WALKS.flat_map(|length| way_back(&solved, length, &mut random)));
            found.sort_by(|(one, near), (other, far)| {
                (near, one.tiles()).cmp(&(far, other.tiles()))
            });
            found.dedup();
        }

        let places: HashMap<&[u8], usize> =
            found.iter().map(|(it, _)| it.tiles()).zip(0..).collect();
        let mut moves = Vec::new();
        for (at, (board, _)) in found.iter().enumerate() {
            let beside = neighbours(board).filter_map(|tiles| places.get(&tiles[..]).copied());
            moves.extend(beside.filter(|&other| other < at).map(|other| (other, at)));
        }
        let mut manhattan = Estimator::new(&solved, Some(Heuristic::Manhattan))?;
        let mut conflict = Estimator::new(&solved, Some(Heuristic::Conflict))?;
        let known = |(board, minimum): (Board, usize)| {
            let [manhattan, conflict] =
                [&mut manhattan, &mut conflict].map(|it| it.value(board.tiles()).0);
            SampledPosition { board, minimum, manhattan, conflict }
        };
        let positions = found.into_iter().map(known).collect();
        Ok(Self { positions, moves, is_whole: area <= WHOLE })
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

/// The positions nearest to the goal with their minimums, until there are about `most`.
fn nearest(solved: &Sliding, most: usize) -> Vec<(Board, usize)> {
    let goal = solved.board();
    let mut seen = HashSet::from([goal.tiles().to_vec()]);
    let (mut found, mut at) = (vec![(goal.clone(), 0)], 0);
    while at < found.len() && found.len() < most {
        let (board, minimum) = found[at].clone();
        for tiles in neighbours(&board).filter(|tiles| seen.insert(tiles.clone())) {
            let numbers: Vec<usize> = tiles.into_iter().map(usize::from).collect();
            found.extend(Board::new(goal.size(), &numbers).map(|next| (next, minimum + 1)));
        }
        at += 1;
    }
    found
}

/// Each position on a shortest way back from a random walk, if one is proved.
fn way_back(solved: &Sliding, length: usize, random: &mut Random) -> Vec<(Board, usize)> {
    let (mut now, mut walked) = (solved.clone(), Vec::new());
    while walked.len() < length {
        let tile = now.tile_going(Direction::ALL[random.below(4)]);
        let tile = tile.filter(|tile| walked.last() != Some(tile));
        walked.extend(tile.filter(|&tile| now.slide(tile).is_ok()));
    }
    let mut solver = SlidingSolver::for_marks(&now, PROOF);
    solver.finish();
    let moves = solver.minimum().and(solver.solution()).unwrap_or_default();
    let step = |(made, &tile): (usize, &u8)| {
        let board = now.board().clone();
        now.slide(tile).ok().map(|()| (board, moves.len() - made))
    };
    moves.iter().enumerate().map_while(step).collect()
}
