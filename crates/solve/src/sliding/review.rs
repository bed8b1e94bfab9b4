//! How far from the goal each position of a game was.
//!
//! It works back from the win. A move changes the distance by one, so what is known of the position
//! after it leaves only two values to choose between.

use std::collections::VecDeque;

use ninefold_core::play::Play;
use ninefold_core::sliding::{GAP, Sliding};
use ninefold_core::{Position, Refusal, Status};
use ninefold_protocol::sliding::GoalDistance;
use ninefold_protocol::{Failure, PlayedGame, Problem};

use super::solver::SlidingSolver;
use crate::job::{Flow, Job, SLICE};

/// Up to this area, each position gets as much work as a search that marks depend on.
const PROVABLE: usize = 16;

/// On a larger board the positions share that work, and none gets more than this.
const MOST_FOR_AN_ESTIMATE: u64 = 100 * SLICE;

pub(crate) struct GameReview {
    /// The tiles that were slid.
    played: Vec<u8>,
    /// The position that `solver` works on.
    position: Sliding,
    /// `None` once the start is done.
    solver: Option<SlidingSolver>,
    allowance: u64,
    /// Those of the positions that are done, up to the goal.
    distances: VecDeque<GoalDistance>,
}

impl GameReview {
    pub fn new(PlayedGame { start, moves, .. }: &PlayedGame) -> Result<Self, Failure> {
        let mut position: Sliding = start.read_as()?;
        let words = moves.split_ascii_whitespace();
        let played = words.map(|word| position.read_move(word)).collect::<Result<Vec<_>, _>>()?;
        played.iter().try_for_each(|&tile| position.slide(tile)).map_err(Refusal::from)?;
        if position.status() != Status::Won {
            return Err(Failure::NotWon);
        }
        let work = SLICE * u64::from(Problem::EFFORT);
        let allowance = match position.board().size().area() {
            ..=PROVABLE => work,
            _ => (work / (played.len() as u64 + 1)).min(MOST_FOR_AN_ESTIMATE),
        };
        let solver = Some(SlidingSolver::new(&position));
        Ok(Self { played, position, solver, allowance, distances: VecDeque::new() })
    }

    /// Notes what `solver` has found, and gives the solver of the position before.
    fn go_back(&mut self, solver: &SlidingSolver) -> Option<SlidingSolver> {
        let solution = solver.solution()?;
        let made = self.played.len() - self.distances.len();
        let way = VecDeque::from(solution.to_vec());
        self.distances.push_front(goal_distance(&way, solver.minimum().is_some()));
        self.pass_on(made, way);
        let tile = self.played[made.checked_sub(1)?];
        self.position.slide(tile).ok()?;
        let bound = solver.bound().saturating_sub(1);
        let mut earlier = SlidingSolver::new(&self.position).adjusted(|search| {
            (search.allowance, search.bound) = (self.allowance, search.bound.max(bound));
        });
        earlier.know(&[&[tile], solution].concat()).ok()?;
        Some(earlier)
    }

    /// Shortens the estimates of later positions by a `way` to win from the one after `made` moves.
    fn pass_on(&mut self, made: usize, mut way: VecDeque<u8>) {
        for (later, &tile) in self.distances.iter_mut().skip(1).zip(&self.played[made..]) {
            // The player's move was the way's first, or else the way begins by taking it back.
            if way.front() == Some(&tile) {
                way.pop_front();
            } else {
                way.push_front(tile);
            }
            if way.len() >= later.distance {
                break;
            }
            *later = goal_distance(&way, false);
        }
    }
}

fn goal_distance(way: &VecDeque<u8>, is_exact: bool) -> GoalDistance {
    GoalDistance { distance: way.len(), is_exact, best: way.front().copied().unwrap_or(GAP) }
}

impl Job for GameReview {
    type Finding = Vec<GoalDistance>;

    fn step(&mut self, budget: u64) -> Flow {
        let Some(mut solver) = self.solver.take() else { return Flow::Done };
        self.solver = match solver.step(budget) {
            Flow::Working => Some(solver),
            Flow::Done => self.go_back(&solver),
        };
        Flow::Working
    }

    fn finding(&self) -> Vec<GoalDistance> {
        self.distances.iter().copied().collect()
    }
}
