//! The page's typed questions, put to the real solvers.

use ninefold_core::{
    BoardOrigin, Difficulty, GameState, Link, Params, Playthrough, Random, Size, Status,
};
use ninefold_core::{lightup, pieces, puzzler, sliding, sorter};
use ninefold_language::Words;
use ninefold_protocol::class::CountBoards;
use ninefold_protocol::lightup::{CountLightUp, SolutionCount};
use ninefold_protocol::puzzler::FindLastWinnable;
use ninefold_protocol::{
    Aim, Deal, Dealt, Failure, Hint, PlayedGame, Problem, Question, Reply, Solve, SolveResult,
    Unsolvable,
};
use ninefold_solve::Flow;

use crate::helpers::lightup::position;
use crate::helpers::pieces::{count, read};
use crate::helpers::puzzler::{puzzler, solve};
use crate::helpers::{ask, try_ask};
use crate::sliding::any_board;

#[test]
fn a_deal_brings_its_minimum_or_its_way_to_win() {
    let dealt = |game, options| ask(&Deal::new(game, Params::parse(options), "a")).unwrap();
    assert_eq!(dealt(&sliding::GAME, "distance=8").minimum, Some(8));
    let Dealt { start, line, .. } = dealt(&puzzler::GAME, "rows=10");
    let mut position = start.read().unwrap();
    position.play_all(&line).unwrap();
    assert_eq!(position.status(), Status::Won);
}

#[test]
fn a_deal_that_cannot_be_made_fails_with_the_reason() {
    let failure =
        |game, options| try_ask(&Deal::new(game, Params::parse(options), "a")).unwrap_err().words();
    assert!(failure(&lightup::GAME, "rows=2&difficulty=hard").contains("too small"));
    assert_eq!(failure(&sorter::GRADES, ""), "Drag Grades has no solver.");
}

#[test]
fn the_failures_that_the_scripts_write_answer_any_question() {
    let finding = |json| Solve::finding(serde_json::from_str(json).unwrap());
    assert_eq!(finding(r#"{"Failed":"NotLoaded"}"#), Err(Failure::NotLoaded));
    assert_eq!(finding(r#"{"Failed":{"Crashed":"trap"}}"#), Err(Failure::Crashed("trap".into())));
    assert_eq!(Solve::finding(Reply::Deal(None)), Err(Failure::WrongReply));
}

#[test]
fn the_aim_reaches_the_solver() {
    let start = puzzler("AAAB", "puzzler");
    assert_eq!(solve(&start, Aim::Win), SolveResult::Unsolvable(Unsolvable::SingleMarble));
    assert!(solve(&start, Aim::Points).solution().is_some());
}

#[test]
fn a_lost_game_is_told_how_far_to_go_back() {
    let mut play = Playthrough::new(&puzzler::GAME, Box::new(puzzler("AABBA", "puzzler")));
    play.play("0,0").unwrap();
    let state = GameState::new(play, BoardOrigin::Opened, Params::new());
    let found = ask(&FindLastWinnable(PlayedGame::of(&puzzler::GAME, &state)));
    assert_eq!(found.words(), "One move back, the board can still be cleared.");
}

#[test]
fn light_up_solutions_are_counted_up_to_two() {
    let count = |board: &str| ask(&CountLightUp(board.parse().unwrap()));
    assert_eq!((count("2:4c"), count("3:d4d")), (SolutionCount::None, SolutionCount::One));
    assert!(matches!(count("2:d"), SolutionCount::Several(one, other) if one != other));
}

#[test]
fn a_set_of_pieces_is_counted_with_its_solutions() {
    let options = Params::parse("rows=2&cols=3&difficulty=easy");
    let counts =
        count(&read(&ninefold_solve::deal(&pieces::GAME, &options, "a").unwrap().to_string()));
    assert_eq!([counts.distinct, counts.up_to_rotation, counts.raw].map(|it| it.value), [1, 1, 2]);
    assert!(counts.solutions.len() == 1 && counts.solutions[0].is_solved());
    assert_eq!(counts.effort.map(|(_, difficulty)| difficulty), Some(Difficulty::Easy));
    assert_eq!(counts.words(), "These pieces can be solved in 1 way.");
}

#[test]
fn a_class_shares_the_boards_of_a_small_deal() {
    let boards = |address| ask(&CountBoards::new(&Link::parse(address).unwrap(), 40));
    // From the goal the gap has two ways to go, and then two more.
    assert_eq!(boards("#/sliding?distance=2&seed=a"), Some(4));
    assert_eq!(boards("#/sliding?rows=4&seed=a"), Some(40));
}

#[test]
fn the_size_of_the_steps_changes_no_answer() {
    let lights = |board| Problem::new(&lightup::GAME, &position(board, ""));
    let marbles = Params::parse("rows=8&colors=5&rules=samegame");
    let marbles = ninefold_solve::deal(&puzzler::GAME, &marbles, "3").unwrap();
    let tiles = any_board(Size::new(4, 4), &mut Random::from_seed("steps"));
    for (request, least) in [
        (Deal::new(&lightup::GAME, Params::parse("rows=9&difficulty=hard"), "steps").request(), 1),
        (Solve(lights("30:zzz2zzzz1")).request(), 1),
        (Hint(lights("10:l1l3l2v3l2l3l")).request(), 1),
        (Solve(Problem::new(&puzzler::GAME, &*marbles)).request(), 0),
        (Solve(Problem::new(&sliding::GAME, &tiles)).request(), 1),
    ] {
        let [fine, whole] = [least, u64::MAX].map(|budget| {
            let answer = || {
                let mut job = ninefold_solve::start(&request).unwrap();
                while job.step(budget) == Flow::Working {
                    assert!(budget < u64::MAX, "one endless step is enough");
                }
                job.finding()
            };
            // Each thread begins with no tables.
            std::thread::scope(|scope| scope.spawn(answer).join().unwrap())
        });
        assert_eq!(fine, whole);
    }
}
