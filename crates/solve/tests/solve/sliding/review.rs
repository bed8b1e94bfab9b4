//! The review of a game that was won.

use ninefold_core::sliding::{coach, shuffled};
use ninefold_protocol::sliding::{GoalDistance, ReviewGame};
use ninefold_protocol::{Failure, PlayedGame, Question, Reply};

use super::*;
use crate::helpers::try_ask;

/// The positions and moves of a game that the coach has won, with a few moves astray on the way.
fn game(size: Size, seed: &str) -> (Vec<Sliding>, Vec<u8>) {
    let mut random = Random::from_seed(seed);
    let start = shuffled(&Goal::Last.board(size).unwrap(), &mut random);
    let mut position = Sliding::new(start, Goal::Last).unwrap();
    let (mut positions, mut moves) = (vec![position.clone()], Vec::new());
    while let Some(advice) = coach::advise(&position) {
        let astray =
            size.neighbours(position.board().gap()).next().filter(|_| moves.len() % 17 == 3);
        moves.push(position.board().tiles()[astray.unwrap_or(advice.press)]);
        position.slide(moves[moves.len() - 1]).unwrap();
        positions.push(position.clone());
    }
    (positions, moves)
}

fn review(start: &Sliding, moves: &[u8]) -> ReviewGame {
    let moves = moves.iter().map(|tile| format!("{tile} ")).collect();
    ReviewGame(PlayedGame { start: problem(start).position, moves, known: String::new() })
}

fn reviewed(reply: Reply) -> Vec<GoalDistance> {
    ReviewGame::finding(reply).unwrap()
}

#[test]
fn every_distance_of_a_3x3_is_exact_and_each_best_move_gains_ground() {
    let size = Size::new(3, 3);
    let all = distances(size, &Goal::Last).into_iter();
    let truth: HashMap<_, _> = all.map(|(it, distance)| (it.to_string(), distance)).collect();
    for seed in 0..20 {
        let (positions, moves) = game(size, &seed.to_string());
        let found = ask(&review(&positions[0], &moves));
        assert_eq!(found.len(), positions.len());
        for (mut position, GoalDistance { distance, is_exact, best }) in
            positions.into_iter().zip(found)
        {
            assert_eq!((distance, is_exact), (truth[&position.to_string()], true));
            if distance > 0 {
                position.slide(best).unwrap();
                assert_eq!(truth[&position.to_string()], distance - 1);
            }
        }
    }
}

#[test]
fn a_4x4_fills_in_from_the_goal_with_the_proved_minimums() {
    let (positions, moves) = game(Size::new(4, 4), "review");
    let mut job = ninefold_solve::start(&review(&positions[0], &moves).request()).unwrap();
    step_until(&mut job, |reply| reviewed(reply).len() >= 10);
    let early = reviewed(job.finding());
    job.finish();
    let found = reviewed(job.finding());
    assert!(early.len() < found.len() && found.ends_with(&early));
    assert!(found.iter().all(|it| it.is_exact));
    for (position, it) in positions.iter().zip(found).step_by(25) {
        assert_eq!(it.distance, minimum(position));
    }
}

#[test]
fn estimates_change_by_one_a_move_and_never_fault_the_move_that_they_advise() {
    let (positions, moves) = game(Size::new(6, 6), "review");
    let mut job = ninefold_solve::start(&review(&positions[0], &moves).request()).unwrap();
    let has_estimates =
        |reply: Reply| reviewed(reply).iter().filter(|it| !it.is_exact).count() >= 30;
    step_until(&mut job, has_estimates);
    let found = reviewed(job.finding());
    for (pair, &tile) in found.windows(2).zip(&moves[moves.len() + 1 - found.len()..]) {
        assert_eq!(pair[0].distance.abs_diff(pair[1].distance), 1);
        assert!(pair[1].distance < pair[0].distance || pair[0].best != tile);
    }
}

#[test]
fn a_game_that_wasnt_won_has_no_review() {
    assert_eq!(try_ask(&review(&sliding("123456078", "last"), &[7])), Err(Failure::NotWon));
}
