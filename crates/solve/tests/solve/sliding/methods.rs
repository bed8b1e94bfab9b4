//! The lab's further searches and conventions, and the questions on them.

use ninefold_core::play::{Options, Play, typed};
use ninefold_core::quiz::{self, Question, Quiz};
use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::{
    ChildOrder, GoalTest, Heuristic, Method, Strategy, Ties, Weight,
};
use ninefold_core::{Link, Params, Playthrough, Random, Record, Size};
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{SearchState, TextbookSearch};

use super::{any_board, finished, sliding};
use crate::links::check;

fn searched(puzzle: &Sliding, query: &str) -> TextbookSearch {
    finished(puzzle, Method::from_params(&Params::parse(query)).unwrap())
}

fn is_minimal(search: &TextbookSearch) -> bool {
    matches!(search.finding(), SearchState::Solved { is_minimal: true, .. })
}

fn any_method(random: &mut Random) -> Method {
    Method {
        strategy: Strategy::NAMED[random.below(Strategy::NAMED.len())].1,
        heuristic: Heuristic::NAMED[random.below(3)].1,
        weight: Weight(100 + 25 * random.below(9) as u32),
        limit: 2 + random.below(4) as u32,
        order: ChildOrder::all().nth(random.below(24)).unwrap(),
        ties: Some(Ties::NAMED[random.below(3)].1),
        test: GoalTest::NAMED[random.below(2)].1,
    }
}

fn dealt(query: &str, seed: &str) -> Quiz {
    let position = quiz::GAME.deal(&Params::parse(query), seed).unwrap().unwrap();
    typed::<Quiz>(&*position).unwrap().clone()
}

#[test]
fn whatever_claims_the_minimum_has_it_under_any_conventions() {
    let mut random = Random::from_seed("conventions");
    for _ in 0..300 {
        let (puzzle, method) = (any_board(Size::new(2, 3), &mut random), any_method(&mut random));
        let Some(minimum) = searched(&puzzle, "algorithm=bfs").goal().map(|goal| goal.g) else {
            continue;
        };
        let search = finished(&puzzle, method);
        let length = search.goal().map(|goal| goal.g);
        match method.strategy {
            _ if is_minimal(&search) => assert_eq!(length, Some(minimum), "{method:?}"),
            Strategy::DepthLimited => {
                assert_eq!(length.is_some(), minimum <= method.limit as usize)
            }
            Strategy::WeightedAStar => {
                assert!(100 * length.unwrap() <= method.weight.0 as usize * minimum)
            }
            other => assert!(matches!(other, Strategy::Greedy | Strategy::DepthFirst)),
        }
    }
}

#[test]
fn each_convention_gives_the_counts_that_a_hand_gives() {
    // The gap goes right twice. Breadth-first, the start has two children, and they have two each.
    let puzzle = sliding("1 2 3/4 5 6/0 7 8", "last");
    for (conventions, expanded, generated) in [
        ("", 6, 13),
        ("test=generated", 3, 6),
        ("order=rudl", 3, 6),
        ("order=rudl&test=generated", 2, 3),
        ("ties=newest", 5, 10),
    ] {
        let counts = searched(&puzzle, &format!("algorithm=bfs&{conventions}")).counts();
        assert_eq!((counts.expanded, counts.generated), (expanded, generated), "{conventions}");
    }
}

#[test]
fn a_weight_of_one_is_plain_and_a_higher_one_loses_the_minimum() {
    let puzzle = sliding("8 4 5/3 1 2/7 6 0", "last");
    let [plain, one, five] = ["", "algorithm=wastar&weight=1", "algorithm=wastar&weight=5"]
        .map(|query| searched(&puzzle, query));
    assert_eq!((plain.counts(), plain.finding()), (one.counts(), one.finding()));
    assert!(five.goal().unwrap().g > 20 && !is_minimal(&five));
}

#[test]
fn a_question_with_a_tie_break_takes_the_very_steps_of_the_lab() {
    let mut random = Random::from_seed("steps");
    for size in [Size::new(2, 2), Size::new(2, 3), Size::new(3, 3), Size::new(4, 4)].repeat(150) {
        let (puzzle, method) = (any_board(size, &mut random), any_method(&mut random));
        let question =
            Question { method, count: 12, goal: puzzle.goal().clone(), ..Question::default() };
        let Ok(mut quiz) = Quiz::new(question, vec![puzzle.board().clone()]) else { continue };
        while let Some(key) = quiz.key() {
            let walk = quiz.search().unwrap();
            assert_eq!((0..walk.nodes().len()).filter(|&node| walk.allows(node)).count(), 1);
            quiz.make(key).unwrap();
        }
        let mut search = TextbookSearch::new(&puzzle, method).unwrap();
        let (walk, case) = (quiz.search().unwrap(), format!("{puzzle} {method:?}"));
        for ((_, node), step) in walk.taken().iter().zip(1..) {
            search.run_to(step, u64::MAX);
            let taken = search.current().unwrap();
            assert_eq!((&*taken.tiles, taken.h), (node.board.tiles(), node.h), "{case}");
        }
        assert_eq!(search.has_ended(), walk.next().is_none(), "{case}");
    }
}

#[test]
fn without_a_tie_break_any_node_of_the_lowest_priority_is_right() {
    let quiz = dealt("algorithm=bfs", "ties");
    let walk = quiz.search().unwrap();
    assert!((1..walk.nodes().len()).all(|child| walk.allows(child)) && !walk.offers(0));
}

#[test]
fn every_dealt_question_has_all_its_steps_and_is_read_back_whole() {
    let mut random = Random::from_seed("whole");
    for seed in 0..200 {
        let method = Method { ties: None, limit: 4, ..any_method(&mut random) };
        let topic = quiz::Topic::NAMED[seed % 2].1;
        let question = Question { topic, method, count: 12, ..Question::default() };
        let mut quiz = dealt(&question.to_params().to_string(), &seed.to_string());
        while let Some(key) = quiz.key() {
            // A node that isn't on offer is refused, and changes nothing.
            let _ = quiz.make(if random.below(2) == 0 { key } else { random.below(20) });
            let params = (&quiz as &dyn ninefold_core::Position).to_params();
            assert_eq!(typed(&*quiz::GAME.restore(&params).unwrap()), Ok(&quiz));
        }
        assert_eq!(quiz.done(), 12, "{question:?}");
    }
}

#[test]
fn first_tries_are_marked_and_verify_replays_them() {
    let assignment = Link::parse("#/lab?quiz=heuristic&seed=w3&student=ask").unwrap();
    let link = assignment.for_student("ab12");
    let start = dealt("quiz=heuristic", &link.seed().unwrap());
    let mut play = Playthrough::new(link.game(), Box::new(start));
    for wrong in ["99", "98"] {
        play.play(wrong).unwrap();
    }
    // Only the first wrong try at a step costs marks, and that one stays.
    assert_eq!([play.undo(), play.undo()], [true, false]);
    while let Some(key) = play.current().of::<Quiz>().key() {
        play.play(&key.to_string()).unwrap();
    }
    let judged = |link: &Link| {
        let record = Record::new(link, &play).to_string();
        let result = check(&record, Some(&assignment.to_string())).unwrap();
        (result.valid, result.marks)
    };
    assert_eq!([judged(&link), judged(&assignment.for_student("cd34"))], [(true, 75), (false, 0)]);
}

#[test]
fn a_questions_boards_are_read_in_any_form_or_refused_with_the_cause() {
    let read =
        |text, query| quiz::GAME.import(text, &Params::parse(query)).map(|it| it.start.to_string());
    for text in [
        "123456708 and 123456078",
        "1,2,3\r\n4,5,6\r\n7,0,8\r\n\r\n1,2,3\r\n4,5,6\r\n0,7,8",
        "123456708\n123456078",
    ] {
        let boards = read(text, "quiz=heuristic").unwrap();
        assert_eq!(boards, "1 2 3/4 5 6/7 0 8 and 1 2 3/4 5 6/0 7 8");
        assert!(read(text, "quiz=next").unwrap_err().to_string().contains("at most 1"));
    }
    for (text, query, cause) in [
        ("123456780", "", "ends before"),
        ("123456708 and 1230", "quiz=heuristic", "one size"),
        ("123456708", "heuristic=patterns", "by hand"),
        ("123456708", "steps=13", "1 to 12"),
    ] {
        assert!(read(text, query).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
