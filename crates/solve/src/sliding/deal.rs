//! Deals by distance from the goal.
//!
//! What a seed deals is frozen, so nothing here asks the solver. A small board is drawn from a
//! census of all its positions. A larger one is made so that its Manhattan distance, a lower bound,
//! and the walk that led to it, an upper bound, both lie in the band.

use std::ops::RangeInclusive;

use ninefold_core::sliding::{Board, Deal, GAP, Goal, Sliding, Spread, band, shuffled};
use ninefold_core::{Difficulty, Random, Refusal, Reply, Verdict, refuse};
use ninefold_protocol::Dealt;

use super::permutation::{list_of, rank_of};
use crate::{Flow, Job};

/// Boards up to this area are dealt from a census.
const CENSUS_AREA: usize = 9;

/// A guard against running for ever. On every size a few tries are enough.
const MAX_TRIES: usize = 10_000;

pub(super) fn start(
    Deal { size, goal, spread }: Deal,
    seed: &str,
) -> Result<Box<dyn Job>, Refusal> {
    let (target, mut random) = (goal.board(size)?, Random::from_seed(seed));
    let band = match spread {
        Spread::Uniform => return Ok(Box::new(dealt(shuffled(&target, &mut random), goal, None)?)),
        Spread::Band(difficulty) => band(difficulty, size),
        Spread::Exactly(distance) => distance..=distance,
    };
    if size.area() <= CENSUS_AREA {
        return Ok(Box::new(Census::new(target, goal, band, random)));
    }
    for _ in 0..MAX_TRIES {
        let (board, walked) = match spread {
            Spread::Band(Difficulty::Hard) => (shuffled(&target, &mut random), usize::MAX),
            _ => walk(&target, &band, &mut random)?,
        };
        let homes = target.cells();
        let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != GAP);
        let least = tiles.map(|(cell, &tile)| size.distance(cell, homes[usize::from(tile)])).sum();
        if band.contains(&least) && band.contains(&walked) {
            return Ok(Box::new(dealt(board, goal, (least == walked).then_some(least))?));
        }
    }
    refuse!("No {size} board of that difficulty was found. Try another seed.")
}

fn dealt(board: Board, goal: Goal, minimum: Option<usize>) -> Result<Reply, Refusal> {
    Ok(Dealt { minimum, ..Dealt::new(Sliding::new(board, goal)?) }.into_reply(Verdict::Solved))
}

/// Walks from `target`, taking tiles farther from home where it can, and then takes the gap back.
/// Gives the board and the number of moves.
fn walk(
    target: &Board,
    band: &RangeInclusive<usize>,
    random: &mut Random,
) -> Result<(Board, usize), Refusal> {
    let (size, home) = (target.size(), target.gap());
    let length = band.start() + random.below(band.end() - band.start() + 1);
    // The home of the tile on each cell.
    let mut homes: Vec<usize> = (0..size.area()).collect();
    let (mut gap, mut last, mut walked) = (home, home, 0);
    while walked < length || gap != home {
        let going_back = walked + size.distance(gap, home) >= length;
        // Without a leaning to go straight on, the gap would stir one corner of a large board.
        let straight_on = random.below(2) == 0;
        let merit = |&cell: &usize| {
            let homeward = size.distance(cell, home) < size.distance(gap, home);
            let scatters = size.distance(gap, homes[cell]) > size.distance(cell, homes[cell]);
            (going_back && homeward, cell != last, scatters, straight_on && cell + last == 2 * gap)
        };
        let best = size.neighbours(gap).map(|cell| merit(&cell)).max();
        let choices: Vec<usize> =
            size.neighbours(gap).filter(|it| Some(merit(it)) == best).collect();
        let next = choices[random.below(choices.len())];
        homes.swap(gap, next);
        (gap, last, walked) = (next, gap, walked + 1);
    }
    let tiles: Vec<usize> = homes.iter().map(|&home| target.tiles()[home].into()).collect();
    Ok((Board::new(size, &tiles)?, walked))
}

/// A breadth-first search from the goal, up to the far end of the band.
struct Census {
    target: Board,
    goal: Goal,
    band: RangeInclusive<usize>,
    random: Random,
    /// By the rank of a board's tiles in dictionary order.
    seen: Vec<bool>,
    /// Boards with their distances, in the order in which they were found.
    found: Vec<([u8; CENSUS_AREA], u8)>,
    expanded: usize,
    reply: Option<Reply>,
}

impl Census {
    fn new(target: Board, goal: Goal, band: RangeInclusive<usize>, random: Random) -> Self {
        let area = target.size().area();
        let mut seen = vec![false; (1..=area).product()];
        seen[rank_of(target.tiles())] = true;
        let mut tiles = [0; CENSUS_AREA];
        tiles[..area].copy_from_slice(target.tiles());
        Self { target, goal, band, random, seen, found: vec![(tiles, 0)], expanded: 0, reply: None }
    }

    /// Expands one board, if any is left that is short of the far end.
    fn expand(&mut self) -> Option<()> {
        let size = self.target.size();
        let &(tiles, distance) =
            self.found.get(self.expanded).filter(|it| usize::from(it.1) < *self.band.end())?;
        self.expanded += 1;
        let gap = tiles.iter().position(|&tile| tile == GAP)?;
        for cell in size.neighbours(gap) {
            let mut next = tiles;
            next.swap(gap, cell);
            if !std::mem::replace(&mut self.seen[rank_of(&next[..size.area()])], true) {
                self.found.push((next, distance + 1));
            }
        }
        Some(())
    }

    fn draw(&mut self) -> Result<Reply, Refusal> {
        let (size, home) = (self.target.size(), self.target.gap());
        // The gap needs four moves to come home by another way, so nearer boards have it elsewhere.
        let fitting = self.found.iter().filter(|(tiles, distance)| {
            self.band.contains(&usize::from(*distance)) && (tiles[home] == GAP || *distance < 4)
        });
        let mut boards: Vec<(usize, u8)> =
            fitting.map(|(tiles, distance)| (rank_of(&tiles[..size.area()]), *distance)).collect();
        if boards.is_empty() {
            refuse!(
                "With this goal, no board that has its gap at home is {} moves from solved.",
                self.band.start()
            );
        }
        let nth = self.random.below(boards.len());
        let (order, distance) = *boards.select_nth_unstable(nth).1;
        let tiles: Vec<usize> = list_of(order, size.area()).into_iter().map(usize::from).collect();
        dealt(Board::new(size, &tiles)?, self.goal.clone(), Some(distance.into()))
    }
}

impl Job for Census {
    fn step(&mut self, budget: u64) -> Flow {
        if self.reply.is_none() {
            if (0..budget.div_ceil(3)).all(|_| self.expand().is_some()) {
                return Flow::Working;
            }
            let refused = |refusal: Refusal| Reply::new(Verdict::Refused, refusal.to_string());
            self.reply = Some(self.draw().unwrap_or_else(refused));
        }
        Flow::Done
    }

    fn reply(&self) -> Reply {
        self.reply.clone().unwrap_or_else(|| Reply::new(Verdict::Unknown, "Dealing."))
    }
}
