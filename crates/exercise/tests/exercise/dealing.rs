//! Which tests an exercise has.

use ninefold_exercise::{Exercise, Test, TestKind};
use ninefold_solve::{Flow, Job, SLICE};

use crate::python::{deal, exercise};

const USUAL: [&str; 7] = [
    "game=sliding",
    "game=puzzler",
    "game=lightup",
    "task=encode",
    "game=pieces",
    "game=laundry",
    "game=grades",
];

fn boards(exercise: &Exercise) -> Vec<String> {
    deal(exercise).iter().map(|test| test.board().board.clone()).collect()
}

/// A link that was given out must go on dealing the same boards, so this file never changes.
#[test]
fn a_seed_deals_what_it_always_has() {
    for line in include_str!("dealt.txt").lines() {
        let (query, dealt) = line.split_once('\t').unwrap();
        assert_eq!(boards(&exercise(query)).join("\t"), dealt, "{query}");
    }
}

#[test]
fn sliding_boards_climb_and_have_the_edge_cases() {
    for seed in 0..5 {
        let tests = deal(&exercise(&format!("seed={seed}")));
        let minimums = Vec::from_iter(tests[..8].iter().map(|test| test.minimum().unwrap()));
        assert!(minimums.is_sorted() && minimums[..2] == [0, 1], "{minimums:?}");
        assert!((16..=20).contains(&minimums[7]), "{minimums:?}");
        assert_eq!((tests[8].kind(), tests[9].kind()), (TestKind::NotSquare, TestKind::Unsolvable));
        assert_eq!(tests[9].title(), "2×3, with no solution");
    }
}

#[test]
fn the_games_options_give_the_hardest_boards() {
    let hardest = |query| {
        let usual = deal(&exercise(query)).into_iter().filter(|it| it.kind() == TestKind::Usual);
        usual.last().as_ref().map(Test::title).unwrap()
    };
    assert_eq!(hardest("distance=24&count=2"), "3×3, 24 moves from the goal");
    assert!(hardest("rows=4&count=2").starts_with("4×4"));
    assert_eq!(hardest("game=puzzler&rows=9&cols=12"), "9×12");
    assert_eq!(hardest("game=lightup&rows=10&count=1"), "10×10");
    assert_eq!(hardest("game=grades&round=7"), "7 items");
}

#[test]
fn any_count_and_the_smallest_boards_can_be_dealt() {
    for query in [
        "rows=2",
        "rows=2&difficulty=easy",
        "game=puzzler&rows=1&cols=4",
        "game=puzzler&rows=6&cols=1",
        "game=lightup&rows=1&cols=3",
        "game=lightup&rows=2",
        "game=lightup&rows=5&cols=1",
        "game=pieces&rows=2",
        "game=laundry&round=1",
    ] {
        for count in [1, 2, 3, 14] {
            assert_eq!(deal(&exercise(&format!("{query}&count={count}"))).len(), count, "{query}");
        }
    }
}

#[test]
fn marking_has_other_boards_of_the_same_kinds() {
    for query in USUAL {
        let seen = exercise(query);
        let marking = Exercise::parse(&seen.for_marking("secret").to_string()).unwrap();
        let (known, unseen) = (boards(&seen), deal(&marking));
        // Only the first two tests may have so few boards to choose from.
        assert!(unseen[2..].iter().all(|test| !known.contains(&test.board().board)), "{query}");
        assert!(unseen.iter().map(Test::kind).eq(deal(&seen).iter().map(Test::kind)));
        assert_ne!(boards(&marking), boards(&seen.for_marking("another")));
    }
}

#[test]
fn the_instructors_boards_are_kept_for_marking() {
    let own = exercise("goal=first&boards=1,0,2,3%0D%0A%0D%0A3+1+2/0+4+5").for_marking("secret");
    assert!(own.has_own_boards());
    let arguments = Vec::from_iter(deal(&own).iter().map(|test| test.argument().unwrap()));
    assert_eq!(arguments, ["((1, 0), (2, 3))", "((3, 1, 2), (0, 4, 5))"]);
}

#[test]
fn a_heuristic_is_tested_up_to_its_size_in_small_steps() {
    let mut dealer = exercise("task=heuristic").deal();
    let steps = (0..).take_while(|_| dealer.step(SLICE) == Flow::Working).count();
    assert!(steps > 300, "{steps}");
    let titles = Vec::from_iter(dealer.finding().unwrap().unwrap().iter().map(Test::title));
    assert_eq!(
        titles,
        ["2×2, all 12 positions", "2×3, all 360 positions", "3×3, all 181,440 positions"]
    );
}
