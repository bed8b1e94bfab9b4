//! What every solver promises.

use std::collections::HashSet;

use ninefold_core::{GAMES, Game, Params, Position, Status};
use ninefold_protocol::{Failure, Problem, SolveResult};
use ninefold_solve::{Flow, SLICE};

use super::case::{SEEDS, for_each_case};
use super::sample::Sample;

/// The solver's first answer for `position`.
fn solve(game: &Game, position: &dyn Position) -> Result<SolveResult, Failure> {
    let mut job = ninefold_solve::start_solve(&Problem::new(game, position))?;
    (0..2000).find(|_| job.step(SLICE) == Flow::Done || job.finding().solution().is_some());
    Ok(job.finding())
}

fn assert_wins(mut position: Box<dyn Position>, found: &SolveResult) {
    let Some(solution) = found.solution() else { panic!("{position}: {found:?}") };
    position.play_all(&solution.moves).unwrap();
    assert_eq!((position.status(), position.marks()), (Status::Won, 100));
}

/// Asserts, by the rules alone, that no order of `words` wins from `start`.
fn assert_is_lost(start: Box<dyn Position>, words: &[String]) {
    let mut seen = HashSet::new();
    let mut waiting = vec![start];
    while let Some(position) = waiting.pop() {
        assert_ne!(position.status(), Status::Won, "the solver called this impossible");
        assert!(seen.len() < 200_000, "there are too many positions to confirm the solver's claim");
        for word in words {
            let mut next = position.clone();
            if next.play(word).is_ok() && seen.insert(next.to_string()) {
                waiting.push(next);
            }
        }
    }
}

#[test]
fn every_deal_is_solved_if_the_game_has_a_solver() {
    for game in GAMES {
        let sample = Sample::of(game);
        for options in sample.deals.iter().chain([&Params::new()]) {
            for seed in 0..SEEDS {
                let start = ninefold_solve::deal(game, options, &seed.to_string()).unwrap();
                let found = solve(game, &*start);
                assert_eq!(found.is_ok(), sample.has_solver, "{}: {found:?}", game.name);
                if let Ok(found) = found {
                    assert_wins(start, &found);
                }
            }
        }
    }
}

#[test]
fn every_position_on_the_way_is_solved_unless_no_moves_can_win() {
    for_each_case(|case| {
        if !case.sample.has_solver {
            return;
        }
        for passed in case.wander() {
            let position = case.game.restore(&passed).unwrap();
            let found = solve(case.game, &*position).unwrap();
            match found {
                SolveResult::Unsolvable(_) => assert_is_lost(position, &case.sample.all_words()),
                _ => assert_wins(position, &found),
            }
        }
    });
}
