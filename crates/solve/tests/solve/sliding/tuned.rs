//! The groups and weights that `examples/sliding/` has picked, on boards that it hasn't seen.

use ninefold_core::sliding::{Goal, Sliding, shuffled};
use ninefold_core::{Random, Size};
use ninefold_solve::sliding::trial::Trial;

fn boards(side: usize, count: usize) -> Vec<Sliding> {
    let target = Goal::Last.board(Size::new(side, side)).unwrap();
    let mut random = Random::from_seed("unseen");
    (0..count).map(|_| Sliding::new(shuffled(&target, &mut random), Goal::Last).unwrap()).collect()
}

/// The tables of the groups that ship, and their weights.
fn shipped(side: usize) -> (Trial, Vec<u8>) {
    let path = format!("{}/src/sliding/patterns/tuned/{side}x{side}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(format!("{path}.txt")).unwrap();
    (Trial::new(text.lines().last().unwrap()), std::fs::read(format!("{path}.weights")).unwrap())
}

#[test]
fn the_picked_groups_need_fewer_nodes_than_the_labs() {
    let nodes = |trial: Trial| boards(4, 50).iter().map(|it| trial.nodes(it, 10)).sum::<u64>();
    assert!(nodes(shipped(4).0) < nodes(Trial::new("aaab aaab cbbb ccb.")));
}

#[test]
fn the_learned_weights_shorten_a_narrow_beams_solutions() {
    for (side, saving) in [(4, 1), (5, 5)] {
        let ((mut trial, weights), boards) = (shipped(side), boards(side, 100));
        let moves = |trial: &Trial| boards.iter().map(|it| trial.play(it, 30).len()).sum::<usize>();
        let without = moves(&trial);
        assert_eq!(weights.len(), trial.borders().len() * side.pow(4));
        trial.set_weights(&weights);
        assert!(boards.iter().all(|it| !trial.play(it, 30).is_empty()), "no beam stalls");
        assert!(moves(&trial) + saving * boards.len() < without, "{side}×{side}");
    }
}
