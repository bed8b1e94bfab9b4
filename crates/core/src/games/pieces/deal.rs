use super::{Board, DealOptions, Pieces};
use crate::play::Options;
use crate::{Params, Position, Random, Refusal};

const CLASSIC: &str =
    "S2G2B1G2 S1O2B2O1 S2B1G1S1/G1O2O2B2 S1O1G2G1 S2B1B2O2/G1B1S2O1 S2B1O1O1 G1S1G2B2";

pub(super) fn deal(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    if DealOptions::from_params(options)? != DealOptions::Classic {
        return Ok(None);
    }
    Ok(Some(Box::new(Pieces::new(shuffled(&classic(), &mut Random::from_seed(seed))))))
}

/// The original nine pieces, in the order in which they were first written down.
pub fn classic() -> Board {
    CLASSIC.parse().expect("the classic set is a board")
}

/// The pieces of `set` in random places and turns, with at least half of the seams wrong.
pub fn shuffled(set: &Board, random: &mut Random) -> Board {
    /// Enough for any real set, and an end for one that matches almost however it lies.
    const ATTEMPTS: usize = 100;
    let mut board = set.clone();
    for _ in 0..ATTEMPTS {
        random.shuffle(&mut board.pieces);
        for piece in &mut board.pieces {
            *piece = piece.turned(random.below(4));
        }
        if 2 * board.wrong_seams().count() >= board.seams().count() {
            break;
        }
    }
    board
}
