use ninefold_core::pieces::Board;
use ninefold_protocol::pieces::{CountPieces, SolutionCounts};

pub fn read(text: &str) -> Board {
    Board::import(text, None).unwrap()
}

pub fn count(set: &Board) -> SolutionCounts {
    super::ask(&CountPieces(set.clone()))
}

pub fn exact_counts(set: &Board) -> [u64; 3] {
    let counts = count(set);
    assert!(counts.raw.is_exact);
    [counts.raw.value, counts.up_to_rotation.value, counts.distinct.value]
}
