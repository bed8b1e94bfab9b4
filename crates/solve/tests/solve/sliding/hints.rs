use ninefold_core::sliding::Sliding;
use ninefold_core::{AnyPlay, Position, Random, Size, Status};
use ninefold_language::Words;
use ninefold_protocol::{Failure, Hint, Problem, Solution};

use super::{any_board, ask, problem, replayed, sliding, solution, solve, start};
use crate::helpers::try_ask;

fn knowing(position: &Sliding, known: &str) -> Problem {
    Problem { known: known.into(), ..problem(position) }
}

fn hint(position: &Sliding) -> Solution {
    solution(ask(&Hint(problem(position))))
}

#[test]
fn a_hint_names_and_marks_the_next_tile() {
    let found = hint(&sliding("1 2 3/4 5 6/0 7 8", "last"));
    assert_eq!((found.moves.as_str(), &found.cells[..]), ("7 8", &[7][..]));
    assert_eq!(found.explanation.words(), "Slide tile 7 left.");
}

#[test]
fn hints_on_small_boards_are_minimal() {
    let mut random = Random::from_seed("small");
    for size in [Size::new(3, 3), Size::new(2, 5), Size::new(5, 2)].repeat(5) {
        let position = any_board(size, &mut random);
        let found = hint(&position);
        assert!(found.is_best);
        assert_eq!(replayed(&position, &found), solve(&position).length());
    }
}

#[test]
fn a_hint_on_the_largest_board_improves_on_the_first_answer() {
    let position = any_board(Size::new(16, 16), &mut Random::from_seed("large"));
    assert!(replayed(&position, &hint(&position)) < solution(start(&position).finding()).length());
}

#[test]
fn following_hints_wins_and_never_goes_back() {
    let mut position = any_board(Size::new(3, 5), &mut Random::from_seed("a"));
    let (mut known, mut left) = (String::new(), usize::MAX);
    while position.status() != Status::Won {
        let found = solution(ask(&Hint(knowing(&position, &known))));
        assert!(found.length() < left);
        left = found.length();
        let (first, rest) = found.moves.split_once(' ').unwrap_or((&found.moves, ""));
        position.play(first).unwrap();
        known = rest.into();
    }
}

#[test]
fn known_moves_are_the_first_answer_without_their_backtracks() {
    let position = any_board(Size::new(6, 6), &mut Random::from_seed("known"));
    let good = hint(&position).moves;
    let first = good.split(' ').next().unwrap();
    let known = knowing(&position, &format!("{first} {first} {good}"));
    assert_eq!(solution(ninefold_solve::start_solve(&known).unwrap().finding()).moves, good);
}

#[test]
fn known_moves_that_do_not_win_are_refused() {
    for known in ["7", "8", "x"] {
        let problem = knowing(&sliding("1 2 3/4 5 6/0 7 8", "last"), known);
        assert_eq!(try_ask(&Hint(problem)), Err(Failure::WrongKnownMoves));
    }
}
