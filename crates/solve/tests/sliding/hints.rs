use ninefold_core::sliding::GAME;
use ninefold_core::{Params, Random, Size, Status, Verdict};

use crate::{any_board, ask, board, length, replayed, start};

#[test]
fn a_hint_names_and_marks_the_next_tile() {
    let reply = ask("hint", &board("1 2 3/4 5 6/0 7 8"));
    assert_eq!((reply.moves.as_str(), &reply.cells[..]), ("7 8", &[7][..]));
    assert_eq!(reply.message, "Slide tile 7 left.");
}

#[test]
fn hints_on_small_boards_are_minimal() {
    let mut random = Random::from_seed("small");
    for size in [Size::new(3, 3), Size::new(2, 5), Size::new(5, 2)].repeat(5) {
        let params = any_board(size, &mut random);
        let reply = ask("hint", &params);
        assert_eq!(reply.verdict, Verdict::Best);
        assert_eq!(replayed(&params, &reply), length(&ask("solve", &params)));
    }
}

#[test]
fn a_hint_on_the_largest_board_improves_on_the_first_answer() {
    let params = any_board(Size::new(16, 16), &mut Random::from_seed("large"));
    assert!(replayed(&params, &ask("hint", &params)) < length(&start("hint", &params).reply()));
}

#[test]
fn following_hints_wins_and_never_goes_back() {
    let mut position =
        GAME.restore(&any_board(Size::new(3, 5), &mut Random::from_seed("a"))).unwrap();
    let (mut known, mut left) = (String::new(), usize::MAX);
    while position.status() != Status::Won {
        let reply = ask("hint", &position.to_params().with("known", &known));
        assert!(length(&reply) < left);
        left = length(&reply);
        let (first, rest) = reply.moves.split_once(' ').unwrap_or((&reply.moves, ""));
        position.play(first).unwrap();
        known = rest.into();
    }
}

#[test]
fn known_moves_are_the_first_answer_without_their_backtracks() {
    let params = any_board(Size::new(6, 6), &mut Random::from_seed("known"));
    let good = ask("hint", &params).moves;
    let first = good.split(' ').next().unwrap();
    let known = params.with("known", format!("{first} {first} {good}"));
    assert_eq!(start("solve", &known).reply().moves, good);
}

#[test]
fn known_moves_that_do_not_win_are_refused() {
    for (known, fault) in [("7", "don't solve"), ("8", "isn't beside"), ("x", "“x”")] {
        let request = Params::parse("game=sliding&task=hint").and(&board("1 2 3/4 5 6/0 7 8"));
        let refusal = ninefold_solve::start(&request.with("known", known)).err().unwrap();
        assert!(refusal.to_string().contains(fault), "{refusal}");
    }
}
