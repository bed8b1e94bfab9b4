use ninefold_core::sliding::textbook::{Heuristic, Strategy};
use ninefold_core::sliding::{Board, Goal, Sliding};
use ninefold_core::{Direction, Random, Size};
use ninefold_language::Words;
use ninefold_protocol::SolveResult;
use ninefold_solve::Flow;

use super::{
    any_board, bound, distances, finished, method, minimum, replayed, sizes, sliding, solution,
    solve, start, step_until,
};

#[test]
fn all_eight_puzzles_match_the_published_histogram() {
    let mut histogram = [0; 32];
    for (position, distance) in distances(Size::new(3, 3), &Goal::Last) {
        assert_eq!(minimum(&position), distance, "{position}");
        histogram[distance] += 1;
    }
    let published = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    assert_eq!(histogram, published);
}

#[test]
fn small_boards_are_minimal_wherever_the_goal_has_its_gap() {
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let size = Size::new(rows, cols);
        for gap in 0..size.area() {
            let mut tiles: Vec<usize> = (0..size.area()).collect();
            tiles.swap(0, gap);
            let all = distances(size, &Goal::Custom(Board::new(size, &tiles).unwrap()));
            for (position, distance) in all.iter().rev().step_by(all.len() / 100 + 1) {
                assert_eq!(minimum(position), *distance, "{position} to {}", position.goal());
            }
        }
    }
}

#[test]
fn boards_on_which_other_programs_went_wrong() {
    for (text, goal, expected) in [
        ("2 8 7/5 3 4/6 1 0", "last", 24),
        ("8 6 7/2 5 4/3 0 1", "last", 31),
        ("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", "last", 1),
        ("3 8 1/6 5 4/0 2 7", "last", 26),
        ("1 3 4/8 0 2/7 6 5", "snail", 4),
        ("1 7 8/2 3 4/5 6 0", "first", 24),
        ("1 2 3 4 5 6 7 0/9 10 11 12 13 14 15 8", "last", 1),
        ("1 2/3 0", "last", 0),
    ] {
        let position = sliding(text, goal);
        let found = solve(&position);
        assert_eq!((found.is_best, replayed(&position, &found)), (true, expected));
        assert_eq!(bound(&found), expected);
    }
}

#[test]
fn an_unsolvable_board_is_told_at_once_with_the_reason() {
    let found = start(&sliding("1 3 4/8 0 2/7 6 5", "last")).finding();
    assert!(matches!(found, SolveResult::Unsolvable(_)));
    assert!(found.words().contains("snail"), "{found:?}");
}

#[test]
fn every_size_has_an_answer_before_the_first_step() {
    let mut random = Random::from_seed("at once");
    for size in sizes().flat_map(|size| [size; 3]) {
        let position = any_board(size, &mut random);
        replayed(&position, &solution(start(&position).finding()));
    }
}

#[test]
fn answers_of_all_shapes_get_shorter() {
    let mut random = Random::from_seed("shorter");
    for (rows, cols) in
        [(2, 9), (12, 2), (2, 16), (3, 8), (16, 3), (5, 5), (6, 7), (10, 10), (16, 16)]
    {
        let position = any_board(Size::new(rows, cols), &mut random);
        let mut job = start(&position);
        let first = solution(job.finding()).length();
        job.step(2_000_000);
        assert!(replayed(&position, &solution(job.finding())) < first * 9 / 10, "{rows}×{cols}");
    }
}

#[test]
fn a_large_board_near_its_goal_is_proved() {
    // Three tiles turned round the goal's gap take four moves, though far cells go up to 255.
    let size = Size::new(16, 16);
    let mut position = Sliding::new(Board::identity(size).unwrap(), Goal::Last).unwrap();
    [255, 239, 240, 255].into_iter().for_each(|tile| position.slide(tile).unwrap());
    assert_eq!(minimum(&position), 4);
}

#[test]
fn boards_too_large_for_tables_agree_with_a_textbook_search() {
    let mut random = Random::from_seed("walks");
    for size in [Size::new(2, 14), Size::new(9, 3), Size::new(6, 6)].repeat(10) {
        let mut position = Sliding::new(Goal::Snail.board(size).unwrap(), Goal::Snail).unwrap();
        for _ in 0..80 {
            let tile = position.tile_going(Direction::ALL[random.below(4)]);
            tile.into_iter().for_each(|tile| position.slide(tile).unwrap());
        }
        let search = finished(&position, method(Strategy::IdaStar, Heuristic::Manhattan));
        assert_eq!(minimum(&position), search.goal().unwrap().g, "{position}");
    }
}

#[test]
fn a_job_that_can_prove_nothing_ends_by_itself() {
    let position = any_board(Size::new(2, 16), &mut Random::from_seed("ends"));
    let found = solve(&position);
    assert!(!found.is_best);
    let bound = bound(&found);
    assert!(bound < replayed(&position, &found));
    assert_eq!(found.explanation.words(), format!("No solution under {bound} moves."));
}

#[test]
fn a_cancelled_build_goes_on_in_the_next_job() {
    let is_building = |found: SolveResult| found.words() == "Building tables.";
    // How many steps a new job spends on tables, if it is cancelled after `most` of them.
    let building = move |most: usize| {
        let mut job = start(&sliding("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1", "last"));
        step_until(&mut job, is_building);
        let go_on = |_: &usize| job.step(20_000) == Flow::Working && is_building(job.finding());
        (0..most).take_while(go_on).count()
    };
    let whole = std::thread::spawn(move || building(usize::MAX)).join().unwrap();
    let rest = std::thread::spawn(move || (building(whole * 3 / 4), building(usize::MAX)).1);
    assert!(rest.join().unwrap() < whole / 2);
}
