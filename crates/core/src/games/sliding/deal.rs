use super::{Board, DealOptions, Scramble, Sliding};
use crate::play::Options;
use crate::{Params, Position, Random, Refusal};

pub(super) fn deal(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    let DealOptions { size, goal, scramble } = DealOptions::from_params(options)?;
    if scramble != Scramble::Uniform {
        return Ok(None);
    }
    let board = shuffled(&goal.board(size)?, &mut Random::from_seed(seed));
    Ok(Some(Box::new(Sliding::new(board, goal)?)))
}

/// A board that can reach `target` and has its gap in the same place, but isn't `target`. Each such
/// board is as likely as any other.
pub fn shuffled(target: &Board, random: &mut Random) -> Board {
    let cells: Vec<usize> =
        (0..target.size().area()).filter(|&cell| cell != target.gap()).collect();
    loop {
        let mut board = target.clone();
        for last in (1..cells.len()).rev() {
            board.swap(cells[last], cells[random.below(last + 1)]);
        }
        // One fixed exchange pairs each unsolvable board with a solvable one, so none is favoured.
        if !board.can_reach(target) {
            board.swap(cells[0], cells[1]);
        }
        if board != *target {
            return board;
        }
    }
}
