use super::{Board, DealOptions, FeasibleDeal, LightUp};
use crate::play::Options;
use crate::{Params, Position, Random, Refusal};

/// Only checks the options: making a puzzle takes the solver.
pub(super) fn deal(options: &Params, _seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    FeasibleDeal::new(DealOptions::from_params(options)?).map(|_| None)
}

/// Easy 7×7 puzzles from the generator.
const READY: [&str; 8] = [
    "7:2g2b2j2cBj2bBg0",
    "7:BeBi11c3e1cB1iBe1",
    "7:f2b11m1m2BbBf",
    "7:aBa2c3hBbBiBbBh2c3aBa",
    "7:aBh1d3e3e2eBdBh2a",
    "7:b1c1gBa0o2aBg2cBb",
    "7:a1dBd1i1e2iBd2dBa",
    "7:c0bBh4aBBk1Ba2hBbBc",
];

/// A puzzle like the default deal that needs no solver: one of a few, turned or mirrored.
pub fn ready(seed: &str) -> Option<LightUp> {
    let mut random = Random::from_seed(seed);
    let board: Board = READY[random.below(READY.len())].parse().ok()?;
    let (size, way) = (board.size(), random.below(8));
    let flip =
        |index: usize, bit: usize| if way & bit == 0 { index } else { size.rows - 1 - index };
    let field = |cell| {
        let (row, col) = size.row_col(cell);
        let (row, col) = if way & 1 == 0 { (row, col) } else { (col, row) };
        board.fields()[flip(row, 2) * size.cols + flip(col, 4)]
    };
    Board::from_fields(size, (0..size.area()).map(field).collect()).ok().map(LightUp::new)
}
