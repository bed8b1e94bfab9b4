//! How much search a set takes, against what is usual for its size.
//!
//! A set's *effort* is the number of ways to start it: for each length, the ways to fill that many
//! cells of the [`filling_order`] with every seam matched. That is how often a full search places a
//! piece, but it is a property of the set, so a faster search would deal the same sets.
//!
//! Seeded deals depend on every figure here. The arithmetic is IEEE 754's basic operations alone,
//! which give the same result on every platform.

use ninefold_core::{Difficulty, Size};

use super::backtracker::{board_turns, filling_order};

/// The effort that is expected of a random set with a solution, and how many more solutions it has
/// by chance.
fn expected(size: Size, pictures: usize) -> (f64, f64) {
    let fit = 1.0 / (2 * pictures) as f64;
    let (mut ways, mut effort) = (1.0, 0.0);
    for (placed, cell) in filling_order(size).into_iter().enumerate() {
        let (row, col) = size.row_col(cell);
        ways *= (4 * (size.area() - placed)) as f64;
        ways *= if row > 0 { fit } else { 1.0 };
        ways *= if col > 0 { fit } else { 1.0 };
        effort += ways + board_turns(size) as f64;
    }
    (effort, ways / board_turns(size) as f64)
}

/// How many pictures a new set has: four for up to nine pieces, and beyond that the fewest with
/// which one solution isn't rare and is quick to prove.
pub(super) fn pictures(size: Size) -> usize {
    const MOST: usize = 26;
    let is_enough = |&pictures: &usize| {
        let (effort, others) = expected(size, pictures);
        size.area() <= 9 || (others <= 0.5 && effort <= 1e6)
    };
    (4..MOST).find(is_enough).unwrap_or(MOST)
}

/// The band that `effort` falls in on a board of `size`: easy below two thirds of what is usual,
/// and hard from one and a half times it.
pub(super) fn grade(size: Size, effort: u64) -> Difficulty {
    // Real sets have more of some pictures than of others, so more sides fit than is expected, and
    // that compounds with the size. The factor is fitted to the medians of random sets.
    let usual = expected(size, pictures(size)).0 * (0.9 + size.area() as f64 / 22.0);
    match effort as f64 {
        effort if 1.5 * effort < usual => Difficulty::Easy,
        effort if effort < 1.5 * usual => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
