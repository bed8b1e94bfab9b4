use std::collections::HashMap;

use ninefold_core::sliding::{GAME, Goal, Sliding, band};
use ninefold_core::{Difficulty, Params, Size};
use ninefold_protocol::Deal;
use ninefold_solve::{Flow, start_deal};

use super::{ask, bound, distances, sizes, solution, solve, start, step_until};

/// The board that these options and their `seed` deal, and its minimum if that comes with it.
fn deal(options: &str) -> (Sliding, Option<usize>) {
    let options = Params::parse(options);
    let dealt = ask(&Deal::new(&GAME, options.clone(), options.get("seed").unwrap())).unwrap();
    (dealt.start.read_as().unwrap(), dealt.minimum)
}

#[test]
fn every_size_goal_and_band_is_dealt_with_the_gap_at_home() {
    for (size, goal) in sizes().flat_map(|size| Goal::NAMED.map(|goal| (size, goal))) {
        for (name, difficulty) in Difficulty::NAMED {
            let Size { rows, cols } = size;
            let (position, _) =
                deal(&format!("rows={rows}&cols={cols}&goal={goal}&difficulty={name}&seed=a"));
            assert_eq!((position.board().size(), position.goal()), (size, &goal));
            assert_eq!(position.board().gap(), position.target().gap());
            assert_eq!(position.why_unsolvable(), None);
            let mut job = start(&position);
            step_until(&mut job, |found| {
                bound(&solution(found)) >= *band(difficulty, size).start()
            });
        }
    }
}

#[test]
fn bands_rise_and_do_not_overlap() {
    for size in sizes().filter(|size| size.area() > 4) {
        let [easy, medium, hard] = Difficulty::NAMED.map(|(_, difficulty)| band(difficulty, size));
        let ends = [easy.start(), easy.end(), medium.start(), medium.end(), hard.start()];
        assert!(ends.is_sorted_by(|lower, higher| lower < higher), "{size}: {ends:?}");
    }
}

#[test]
fn the_minimum_lies_in_the_band() {
    for (rows, cols) in [(2, 2), (2, 3), (4, 2), (3, 3), (2, 5), (3, 4), (4, 4)] {
        for ((name, difficulty), seed) in Difficulty::NAMED.into_iter().cycle().zip(0..24) {
            let (position, stated) =
                deal(&format!("rows={rows}&cols={cols}&difficulty={name}&seed={seed}"));
            let minimum = solve(&position).length();
            assert!(band(difficulty, Size::new(rows, cols)).contains(&minimum), "{position}");
            assert!(stated == Some(minimum) || stated.is_none() && rows * cols > 9, "{position}");
        }
    }
}

#[test]
fn every_even_distance_is_dealt_exactly() {
    for distance in (2..=30).step_by(2) {
        let (position, stated) = deal(&format!("distance={distance}&seed=b"));
        assert_eq!(stated, Some(distance));
        assert_eq!(solve(&position).length(), distance);
        assert_eq!(position.board().gap() == 8, distance > 2);
    }
}

#[test]
fn an_exact_distance_favours_no_board() {
    let all = distances(Size::new(3, 3), &Goal::Last);
    let fitting = all.iter().filter(|(it, distance)| *distance == 8 && it.board().gap() == 8);
    let mut counts: HashMap<String, usize> = fitting.map(|(it, _)| (it.to_string(), 0)).collect();
    for seed in 0..counts.len() * 100 {
        let (position, _) = deal(&format!("distance=8&seed={seed}"));
        *counts.get_mut(&position.to_string()).unwrap() += 1;
    }
    // Four standard deviations either way.
    assert!(counts.values().all(|count| (60..=140).contains(count)), "{counts:?}");
}

#[test]
fn the_greatest_distance_is_dealt_wherever_the_goal_has_its_gap() {
    for goal in ["first", "snail", "1 0 2/3 4 5/6 7 8"] {
        let (position, _) = deal(&format!("distance=30&goal={goal}&seed=c"));
        assert_eq!(solve(&position).length(), 30);
    }
}

#[test]
fn a_seed_deals_the_same_whatever_was_dealt_before() {
    let deals = [
        "distance=12&seed=a",
        "distance=12&seed=b",
        "distance=14&seed=b",
        "distance=14&goal=first&seed=b",
        "difficulty=easy&goal=first&seed=b",
        "difficulty=easy&goal=first&seed=c",
        "difficulty=easy&rows=2&cols=4&seed=c",
        "difficulty=easy&rows=4&cols=2&seed=c",
    ];
    // Each thread begins with no list of boards.
    let alone = deals.map(|options| std::thread::spawn(move || deal(options)).join().unwrap());
    assert_eq!(deals.map(deal), alone);
}

#[test]
fn only_the_first_deal_of_a_class_searches() {
    let first_step = |seed| {
        let options = Params::parse("distance=22");
        start_deal(&Deal::new(&GAME, options, seed)).unwrap().step(1)
    };
    assert_eq!(first_step("a"), Flow::Working);
    deal("distance=22&seed=a");
    assert_eq!(first_step("b"), Flow::Done);
}
