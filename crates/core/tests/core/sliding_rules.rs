//! The sliding puzzle's rules and its uniform deal, against a full search of small boards.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_core::sliding::{Board, GAME, Goal, Sliding, shuffled};
use ninefold_core::{Direction, Params, Position, Random, Size, Status};

use crate::helpers::{all_positions, import, sliding_puzzle};

const SMALL: [Size; 5] =
    [Size::new(2, 2), Size::new(2, 3), Size::new(3, 2), Size::new(2, 4), Size::new(4, 2)];

fn reachable(size: Size, goal: Goal) -> BTreeSet<Vec<u8>> {
    all_positions(size, goal).iter().map(|puzzle| puzzle.board().tiles().to_vec()).collect()
}

fn permutations(length: usize) -> Vec<Vec<usize>> {
    (0..length).fold(vec![vec![]], |shorter, item| {
        let inserted = |order: &Vec<usize>, at| [&order[..at], &[item], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=item).map(move |at| inserted(order, at))).collect()
    })
}

#[test]
fn parity_agrees_with_a_full_search_on_odd_and_even_widths() {
    for size in SMALL {
        for goal in Goal::NAMED {
            let target = goal.board(size).unwrap();
            let reached = reachable(size, goal.clone());
            for tiles in permutations(size.area()) {
                let board = Board::new(size, &tiles).unwrap();
                let is_reached = reached.contains(board.tiles());
                assert_eq!(board.can_reach(&target), is_reached, "{board} to {goal}");
            }
        }
    }
}

#[test]
fn deals_are_uniform_over_the_unsolved_solvable_boards_with_the_gap_at_home() {
    const EACH: usize = 40;
    for size in SMALL {
        let target = Board::identity(size).unwrap();
        let mut expected = reachable(size, Goal::Last);
        expected.retain(|tiles| tiles.last() == Some(&0) && tiles != target.tiles());
        let mut counts = BTreeMap::new();
        for seed in 0..expected.len() * EACH {
            let board = shuffled(&target, &mut Random::from_seed(&seed.to_string()));
            *counts.entry(board.tiles().to_vec()).or_insert(0_usize) += 1;
        }
        assert!(counts.keys().eq(&expected), "{size}");
        let chi_squared =
            counts.values().map(|n| n.abs_diff(EACH).pow(2)).sum::<usize>() as f64 / EACH as f64;
        let freedom = (expected.len() - 1) as f64;
        assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{size}: {chi_squared}");
    }
}

#[test]
fn every_size_deals_a_solvable_board_with_the_gap_at_the_lower_right() {
    for (rows, cols) in (2..=16).flat_map(|rows| (2..=16).map(move |cols| (rows, cols))) {
        let dealt =
            GAME.deal(&Params::new().with("rows", rows).with("cols", cols), "s").unwrap().unwrap();
        let puzzle: &Sliding = dealt.of();
        assert_eq!(puzzle.board().size(), Size::new(rows, cols));
        assert_eq!(puzzle.board().gap(), rows * cols - 1);
        assert_eq!((puzzle.why_unsolvable(), puzzle.status()), (None, Status::Playing));
    }
}

#[test]
fn the_snail_winds_inwards() {
    let snail = |rows, cols| Goal::Snail.board(Size::new(rows, cols)).unwrap().to_string();
    assert_eq!(snail(3, 3), "1 2 3/8 0 4/7 6 5");
    assert_eq!(snail(4, 4), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    assert_eq!(snail(3, 2), "1 2/0 3/5 4");
}

#[test]
fn a_push_takes_the_tiles_from_the_gap_outwards() {
    let puzzle = sliding_puzzle("2 8 7/5 3 4/6 1 0");
    assert_eq!(puzzle.push(2), Some((Direction::Down, vec![4, 7])));
    assert_eq!((puzzle.push(4), puzzle.push(8)), (None, None));
    assert_eq!(puzzle.board().console(0), "[2][8][7]\n[5][3][4]\n[6][1][0]\nNumber of moves is 0");
}

#[test]
fn an_unsolvable_board_names_the_goals_that_it_can_reach() {
    let why = sliding_puzzle("1 3 4/8 0 2/7 6 5").why_unsolvable().unwrap();
    assert_eq!(why.reachable, [Goal::Snail]);
}

#[test]
fn an_unsolvable_board_gives_the_count_that_a_student_would_make() {
    for (board, goal, count) in [
        ("1 2 3 4/5 6 7 8/9 10 11 0/12 13 14 15", "last", (0, 0, Some((3, 4)))),
        ("8 1 2/0 4 3/7 6 5", "last", (11, 0, None)),
        ("1 2 3/4 5 6/7 8 0", "snail", (0, 7, None)),
    ] {
        let start = import(&GAME, board, &format!("goal={goal}")).start;
        let why = start.of::<Sliding>().why_unsolvable().unwrap();
        assert_eq!((why.inversions, why.goal_inversions, why.gap_rows), count);
    }
}
