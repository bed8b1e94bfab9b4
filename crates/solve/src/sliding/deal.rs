//! Deals by distance from the goal.
//!
//! What a seed deals is frozen, so nothing here asks the solver. A small board is drawn from a
//! list of all its positions. A larger one is made so that its Manhattan distance, a lower bound,
//! and the walk that led to it, an upper bound, both lie in the band.

use std::ops::RangeInclusive;

use ninefold_core::play::Options;
use ninefold_core::sliding::{
    Board, DealOptions, GAME, GAP, Goal, Scramble, Sliding, band, shuffled,
};
use ninefold_core::{Difficulty, Params, Random, Refusal};
use ninefold_protocol::{Dealt, Failure};

use super::small_deal;
use crate::descriptor::Dealing;
use crate::job::{Finished, Started};

/// A guard against running for ever. On every size a few tries are enough.
const MAX_TRIES: usize = 10_000;

pub(super) fn start(options: &Params, seed: &str) -> Started<Dealing> {
    let DealOptions { size, goal, scramble } = DealOptions::from_params(options)?;
    let (target, mut random) = (goal.board(size).map_err(Refusal::from)?, Random::from_seed(seed));
    let band = match scramble {
        Scramble::Uniform => {
            return Ok(Box::new(Finished(dealt(shuffled(&target, &mut random), goal, None))));
        }
        Scramble::Band(difficulty) => band(difficulty, size),
        Scramble::Exactly(distance) => distance..=distance,
    };
    if size.area() <= small_deal::MAX_AREA {
        return Ok(small_deal::start(target, goal, band, random));
    }
    for _ in 0..MAX_TRIES {
        let (board, walked) = match scramble {
            Scramble::Band(Difficulty::Hard) => (shuffled(&target, &mut random), usize::MAX),
            _ => walk(&target, &band, &mut random)?,
        };
        let homes = target.cells();
        let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != GAP);
        let least = tiles.map(|(cell, &tile)| size.distance(cell, homes[usize::from(tile)])).sum();
        if band.contains(&least) && band.contains(&walked) {
            return Ok(Box::new(Finished(dealt(board, goal, (least == walked).then_some(least)))));
        }
    }
    Err(Failure::NoBoardInBand { rows: size.rows, cols: size.cols })
}

pub(super) fn dealt(board: Board, goal: Goal, minimum: Option<usize>) -> Dealing {
    let start = Sliding::new(board, goal)?;
    Ok(Some(Dealt { minimum, ..Dealt::new(&GAME, &start) }))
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
