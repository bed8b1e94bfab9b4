//! Every level opens at once, can be won, is frozen, and is no easier than those before it.

#[path = "../../examples/levels/measure.rs"]
mod measure;

use std::collections::BTreeSet;

use ninefold_core::{GAMES, Game, Link, Position, lightup, pieces, puzzler, sliding};
use serde_json::{Value, json};

fn levels(game: &'static Game) -> impl Iterator<Item = (Link, Box<dyn Position>)> {
    (1..=game.level_count()).map(move |number| {
        let link = Link::level(game, number).unwrap();
        let board = measure::dealt_at_once(&link).unwrap_or_else(|| panic!("{link} is slow"));
        (link, board)
    })
}

/// The measure of each level. Only a board that can be won has one.
fn measures(game: &'static Game, measure: fn(&dyn Position) -> Option<f64>) -> Vec<f64> {
    let measured = |(link, board): (Link, Box<dyn Position>)| {
        measure(&*board).unwrap_or_else(|| panic!("{link} has no measure"))
    };
    let all = Vec::from_iter(levels(game).map(measured));
    assert_eq!(all.len(), 60);
    all
}

/// Asserts that no measure is below the one before, nor above it by more than `amount` or a quarter.
fn assert_smooth(measures: &[f64], amount: f64) {
    let is_step = |a: &f64, b: &f64| a <= b && *b <= (a + amount).max(a * 1.25);
    assert!(measures.is_sorted_by(is_step) && measures[59] > 20.0 * measures[0], "{measures:?}");
}

#[test]
fn each_level_has_its_own_board_and_save_for_ever() {
    let mut frozen = include_str!("../../../../tests/frozen/levels.jsonl").lines();
    let mut seen = BTreeSet::new();
    for (link, board) in GAMES.iter().flat_map(|game| levels(game)) {
        let (board, slot) = (board.to_string(), link.slot());
        let found = json!({ "link": link.to_string(), "slot": slot, "board": board });
        assert_eq!(frozen.next().map(|line| line.parse::<Value>().unwrap()), Some(found));
        assert!(seen.insert(board) && seen.insert(slot), "{link} is like an earlier level");
    }
    assert_eq!(frozen.next(), None);
}

#[test]
fn sliding_levels_rise_by_a_minimum_that_is_quickly_proved() {
    assert_smooth(&measures(&sliding::GAME, |board| measure::fewest_moves(board.of())), 2.0);
}

#[test]
fn light_up_levels_rise_by_the_deductions_that_solve_them() {
    assert_smooth(&measures(&lightup::GAME, |board| measure::weighted_steps(board.of())), 1.0);
}

#[test]
fn pieces_levels_rise_by_the_search_for_their_one_solution() {
    assert_smooth(&measures(&pieces::GAME, |board| measure::placements(board.of())), 0.0);
}

/// A sample that tells neighbours apart takes too long for a test, so this compares fives.
#[test]
fn puzzler_levels_rise_by_the_blind_play_that_clears_them() {
    let all = measures(&puzzler::GAME, |board| measure::blind_moves(board.of(), 20, 20_000.0));
    let fives = Vec::from_iter(all.chunks(5).map(|five| five.iter().sum::<f64>()));
    assert!(fives.is_sorted_by(|a, b| a < b && *b < 3.0 * a), "{fives:?}");
}
