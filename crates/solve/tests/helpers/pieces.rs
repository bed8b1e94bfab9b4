//! What the tests of Nine Pieces share with those in `reference/`.

use ninefold_core::Params;
use ninefold_core::pieces::{Board, GAME, Pieces};
use ninefold_solve::Job;
use ninefold_solve::pieces::Census;

pub fn read(text: &str) -> Board {
    GAME.import(text, &Params::new()).unwrap().start.of::<Pieces>().board().clone()
}

pub fn census(set: &Board) -> Census {
    let mut census = Census::new(set);
    census.finish();
    census
}

pub fn exact_counts(set: &Board) -> [u64; 3] {
    let counts = census(set).counts();
    assert!(counts.is_exact());
    [counts.raw.value, counts.up_to_rotation.value, counts.distinct.value]
}
