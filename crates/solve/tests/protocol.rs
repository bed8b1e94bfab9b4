//! The page's typed questions, put to the real solvers.

use std::rc::Rc;

use ninefold_core::{BoardOrigin, Difficulty, GameState, Params, Playthrough, Status, Verdict};
use ninefold_core::{pieces, puzzler, sliding};
use ninefold_protocol::lightup::Solutions;
use ninefold_protocol::{self as protocol, Aim, Dealt, Problem, Question, Request};

/// Asks as the page does: the question and the reply both pass as text.
fn ask<Q: Question>(question: &Q) -> Q::Finding {
    let request = Params::parse(&question.to_params().to_string());
    let mut job = ninefold_solve::start(&request).unwrap();
    job.finish();
    let reply = Params::parse(&job.reply().to_params().to_string());
    Q::read_reply(ninefold_core::Reply::from_params(&reply))
}

#[test]
fn a_deal_brings_its_minimum_or_its_way_to_win() {
    let dealt = |game, options| {
        Dealt::from_reply(game, ask(&Request::deal(game, Params::parse(options), "a"))).unwrap()
    };
    assert_eq!(dealt(&sliding::GAME, "distance=8").minimum, Some(8));
    let Dealt { mut start, line, .. } = dealt(&puzzler::GAME, "rows=10");
    start.play_all(&line).unwrap();
    assert_eq!(start.status(), Status::Won);
}

#[test]
fn the_aim_reaches_the_solver() {
    let start = puzzler::GAME.import("AAAB", &Params::new()).unwrap().start;
    let problem = Problem::new(start.into());
    let solve = |aim| ask(&Request::solve(&puzzler::GAME, Problem { aim, ..problem.clone() }));
    assert_eq!(solve(Aim::Win).verdict, Verdict::Impossible);
    assert!(solve(Aim::Points).is_solved());
}

#[test]
fn a_rewind_says_how_many_moves_to_keep() {
    let reading = puzzler::GAME.import("AABBA", &Params::new()).unwrap();
    let mut play = Playthrough::open(&puzzler::GAME, reading).unwrap();
    play.play("0,0").unwrap();
    let round = GameState::new(play, BoardOrigin::Opened, Params::new());
    let rewound = ask(&protocol::puzzler::Rewind::of(&round));
    assert_eq!((rewound.keep, rewound.line.split(' ').count()), (Some(0), 2));
}

#[test]
fn light_up_solutions_are_counted_up_to_two() {
    let count = |board: &str| ask(&protocol::lightup::Count(Rc::new(board.parse().unwrap())));
    assert_eq!((count("2:4c"), count("3:d4d")), (Solutions::None, Solutions::One));
    assert!(matches!(count("2:d"), Solutions::Several(one, other) if one != other));
}

#[test]
fn a_set_of_pieces_is_counted_with_its_solutions() {
    let options = Params::parse("rows=2&cols=3&difficulty=easy");
    let dealt = ninefold_solve::deal(&pieces::GAME, &options, "a").unwrap();
    let set = pieces::Board::read(&dealt.to_string(), None).unwrap();
    let counted = ask(&protocol::pieces::Count(set));
    assert_eq!([counted.distinct, counted.up_to_rotation, counted.raw], ["1", "1", "2"]);
    assert!(counted.solutions.len() == 1 && counted.solutions[0].is_solved());
    assert_eq!(counted.effort.map(|(_, difficulty)| difficulty), Some(Difficulty::Easy));
}
