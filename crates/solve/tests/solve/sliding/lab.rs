use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use ninefold_core::sliding::textbook::{Heuristic, NodeState, Strategy, TermReason};
use ninefold_core::sliding::{Board, Goal, Sliding};
use ninefold_core::{Direction, Random, Size};
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{OwnHeuristic, SearchState, TextbookSearch, TreeNode};

use super::{any_board, distances, finished, method, sliding};

const HEURISTICS: [Heuristic; 4] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Conflict, Heuristic::Patterns];

/// A search before its first step, and its one node.
fn begun(position: &Sliding, heuristic: Heuristic) -> (TextbookSearch, TreeNode) {
    let mut search = TextbookSearch::new(position, method(Strategy::IdaStar, heuristic)).unwrap();
    search.run_to(0, u64::MAX);
    let root = search.frontier().next().unwrap();
    (search, root)
}

fn values(position: &Sliding) -> [usize; 4] {
    HEURISTICS.map(|heuristic| begun(position, heuristic).1.h.moves() as usize)
}

#[test]
fn every_heuristic_is_admissible_on_every_eight_puzzle() {
    for (position, distance) in distances(Size::new(3, 3), &Goal::Last) {
        let [misplaced, manhattan, conflict, patterns] = values(&position);
        assert!(misplaced <= manhattan && manhattan <= conflict.min(patterns), "{position}");
        assert!(conflict.max(patterns) <= distance, "{position}");
    }
}

#[test]
fn the_gap_is_not_a_misplaced_tile() {
    assert_eq!(values(&sliding("1 2 3/4 5 6/7 0 8", "last")), [1; 4]);
}

#[test]
fn conflicts_are_not_counted_by_pairs() {
    // Manhattan distance is 14. 6 5 4 has three pairs out of order, but only two tiles must leave.
    let (search, root) = begun(&sliding("3 8 1/6 5 4/0 2 7", "last"), Heuristic::Conflict);
    let terms = search.explain(&root);
    assert_eq!(terms.iter().find(|term| term.tiles == [6, 5, 4]).unwrap().moves, 4);
    assert_eq!(root.h, 24.into());
}

#[test]
fn the_terms_add_up_to_the_value_at_every_node() {
    let mut random = Random::from_seed("terms");
    for size in [Size::new(2, 3), Size::new(3, 3), Size::new(4, 2), Size::new(3, 4)].repeat(4) {
        let position = any_board(size, &mut random);
        for (heuristic, algorithm) in
            HEURISTICS.into_iter().flat_map(|it| [(it, Strategy::AStar), (it, Strategy::IdaStar)])
        {
            let mut search = TextbookSearch::new(&position, method(algorithm, heuristic)).unwrap();
            for step in 1..40 {
                search.run_to(step, u64::MAX);
                let node = search.current().unwrap();
                let sum: usize = search.explain(&node).iter().map(|term| term.moves).sum();
                assert_eq!(sum as f64, node.h.moves());
            }
        }
    }
}

#[test]
fn all_agree_with_breadth_first_at_every_depth() {
    let mut sample = distances(Size::new(3, 3), &Goal::Last);
    sample.dedup_by_key(|(_, distance)| *distance);
    assert_eq!(sample.len(), 32);
    for (position, distance) in sample {
        let outcome = |algorithm, heuristic| {
            let state = finished(&position, method(algorithm, heuristic)).finding();
            let SearchState::Solved { moves, is_minimal } = state else { panic!("{state:?}") };
            let mut end = position.clone();
            moves.iter().for_each(|&tile| end.slide(tile).unwrap());
            assert_eq!(end.board(), end.target());
            (is_minimal, moves.len())
        };
        let shortest = outcome(Strategy::BreadthFirst, Heuristic::Manhattan);
        assert_eq!(shortest, (true, distance));
        if distance <= 20 {
            assert_eq!(outcome(Strategy::IterativeDeepening, Heuristic::Manhattan), shortest);
        }
        // Counting misplaced tiles takes IDA* millions of nodes on the deepest boards.
        for heuristic in HEURISTICS.into_iter().skip(usize::from(distance > 24)) {
            assert_eq!(outcome(Strategy::AStar, heuristic), shortest);
            assert_eq!(outcome(Strategy::IdaStar, heuristic), shortest);
            assert!(!outcome(Strategy::Greedy, heuristic).0);
        }
    }
}

fn children(position: &Sliding, last: Option<u8>) -> Vec<(Sliding, Option<u8>)> {
    // The gap goes up, down, left and right, so the tiles go the other way.
    let ways = [Direction::Down, Direction::Up, Direction::Right, Direction::Left];
    let tiles = ways.into_iter().filter_map(|way| position.tile_going(way));
    let child = |tile| {
        let mut child = position.clone();
        child.slide(tile).unwrap();
        (child, Some(tile))
    };
    tiles.filter(|&tile| Some(tile) != last).map(child).collect()
}

#[test]
fn breadth_first_counts_as_the_manual_says() {
    let start = sliding("4 1 3/7 0 5/8 2 6", "last");
    let mut seen = HashSet::from([start.to_string()]);
    let mut queue = VecDeque::from([(start.clone(), None)]);
    let (mut generated, mut expanded, mut peak) = (0, 0, 1);
    while let Some((position, last)) = queue.pop_front().filter(|(it, _)| it.board() != it.target())
    {
        expanded += 1;
        let children = children(&position, last);
        generated += children.len() as u64;
        queue.extend(children.into_iter().filter(|(child, _)| seen.insert(child.to_string())));
        peak = peak.max(queue.len());
    }
    let counts = finished(&start, method(Strategy::BreadthFirst, Heuristic::Manhattan)).counts();
    assert_eq!((counts.generated, counts.expanded), (generated, expanded));
    assert_eq!(counts.peak_frontier, peak);
}

#[test]
fn ida_star_counts_as_the_manual_says() {
    fn visit(position: &Sliding, last: Option<u8>, room: usize, counts: &mut [u64; 2]) -> bool {
        if begun(position, Heuristic::Manhattan).1.h.moves() > room as f64 {
            return false;
        }
        position.board() == position.target() || {
            let children = children(position, last);
            *counts = [counts[0] + children.len() as u64, counts[1] + 1];
            children.iter().any(|(child, last)| visit(child, *last, room - 1, counts))
        }
    }
    let (start, mut expected) = (sliding("2 8 7/5 3 4/6 1 0", "last"), [0, 0]);
    let limit = (0..).step_by(2).find(|&limit| visit(&start, None, limit, &mut expected));
    let search = finished(&start, method(Strategy::IdaStar, Heuristic::Manhattan));
    assert_eq!([search.counts().generated, search.counts().expanded], expected);
    assert_eq!(search.limit(), limit.map(|limit| (limit as u32).into()));
}

#[test]
fn a_step_takes_the_head_of_the_frontier() {
    let position = sliding("2 8 7/5 3 4/6 1 0", "last");
    for algorithm in [
        Strategy::BreadthFirst,
        Strategy::IterativeDeepening,
        Strategy::Greedy,
        Strategy::AStar,
        Strategy::IdaStar,
    ] {
        let mut search =
            TextbookSearch::new(&position, method(algorithm, Heuristic::Manhattan)).unwrap();
        for step in 0..50 {
            search.run_to(step, u64::MAX);
            assert!(search.frontier().all(|node| node.state == NodeState::Waiting));
            let next =
                search.frontier().next().map_or(position.board().tiles().into(), |it| it.tiles);
            search.run_to(step + 1, u64::MAX);
            assert_eq!(search.current().unwrap().tiles, next);
        }
    }
}

#[test]
fn a_search_stops_at_its_budget_and_says_why() {
    let position = any_board(Size::new(4, 4), &mut Random::from_seed("deep"));
    let search = finished(&position, method(Strategy::BreadthFirst, Heuristic::Manhattan));
    assert!(matches!(search.finding(), SearchState::Stopped(_)));
    assert!(search.finding().to_string().contains("1,000,000 nodes in memory"));
    assert!(search.remembered() <= 1_000_000);

    let search =
        TextbookSearch::new(&position, method(Strategy::IterativeDeepening, Heuristic::Manhattan));
    let mut search = search.unwrap().with_budget(5000);
    search.finish();
    assert!(search.finding().to_string().contains("5,000 generated"));
    assert!(search.remembered() < 50);
}

#[test]
fn what_cannot_be_searched_is_said_at_once() {
    let search =
        finished(&sliding("2 1/3 0", "last"), method(Strategy::AStar, Heuristic::Patterns));
    assert!(matches!(search.finding(), SearchState::Unsolvable(_)));
    let large = any_board(Size::new(6, 6), &mut Random::from_seed("large"));
    let refusal =
        TextbookSearch::new(&large, method(Strategy::AStar, Heuristic::Patterns)).err().unwrap();
    assert!(refusal.to_string().contains("25 cells"));
}

/// The counts are those of a separate program with a stack and a set of seen positions.
#[test]
fn depth_first_wanders_as_a_stack_does() {
    for (board, goal, moves, expanded) in [
        ("1 2 5/3 4 0/6 7 8", "first", 3, 181_437),
        ("6 1 8/4 0 2/7 3 5", "first", 46_142, 51_015),
        ("8 6 4/2 1 3/5 7 0", "first", 9612, 9869),
    ] {
        let mut position = sliding(board, goal);
        let search = finished(&position, method(Strategy::DepthFirst, Heuristic::Manhattan));
        let SearchState::Solved { moves: tiles, is_minimal: false } = search.finding() else {
            panic!("{board}")
        };
        assert_eq!((tiles.len(), search.counts().expanded), (moves, expanded));
        tiles.iter().for_each(|&tile| position.slide(tile).unwrap());
        assert_eq!(position.board(), position.target());
    }
}

/// A student's heuristic for the goal `last`, from each board and its minimum.
fn own(value: impl Fn(&Sliding, usize) -> f64) -> Arc<OwnHeuristic> {
    let all = distances(Size::new(3, 3), &Goal::Last);
    let values = all.iter().map(|(it, distance)| (it.board(), value(it, *distance)));
    Arc::new(OwnHeuristic::new(all[0].0.target(), values).unwrap())
}

fn guided(strategy: Strategy, own: &Arc<OwnHeuristic>) -> TextbookSearch {
    let (position, method) =
        (sliding("8 4 5/3 1 2/7 6 0", "last"), method(strategy, Heuristic::Own));
    let mut search = TextbookSearch::with_own(&position, method, Some(own)).unwrap();
    search.finish();
    search
}

#[test]
fn a_students_manhattan_distance_counts_as_ours_but_is_never_called_minimal() {
    let own = own(|it, _| Heuristic::Manhattan.by_hand(it.board(), it.target()) as f64);
    let position = sliding("8 4 5/3 1 2/7 6 0", "last");
    for (_, strategy) in Strategy::NAMED.into_iter().filter(|(_, it)| it.is_informed()) {
        let search = guided(strategy, &own);
        assert_eq!(
            search.counts(),
            finished(&position, method(strategy, Heuristic::Manhattan)).counts()
        );
        assert!(matches!(search.finding(), SearchState::Solved { is_minimal: false, .. }));
    }
    let elsewhere = sliding("1 2 5/3 4 0/6 7 8", "first");
    assert!(
        TextbookSearch::with_own(&elsewhere, method(Strategy::AStar, Heuristic::Own), Some(&own))
            .is_err()
    );
}

#[test]
fn a_fractional_inconsistent_lower_bound_still_finds_the_minimum_and_survives_as_text() {
    let own =
        own(|it, distance| distance as f64 * f64::from(it.board().tiles()[0] + 4) / 12.0 - 0.5);
    for strategy in [Strategy::AStar, Strategy::IdaStar] {
        assert_eq!(guided(strategy, &own).goal().unwrap().g, 20);
    }
    let text = own.to_string();
    assert!(text.parse::<OwnHeuristic>().unwrap() == *own);
    assert!(text[..text.len() / 2].parse::<OwnHeuristic>().is_err());
}

#[test]
fn values_that_cannot_guide_a_search_are_refused_with_the_cause() {
    for (goal, value, cause) in [
        ("1 2 3/4 5 6/7 8 0", f64::INFINITY, "h is inf for 1 2 3/"),
        ("1 2 3/4 5 6/7 8 0", 0.0, "has it for 1."),
        ("1 2/3 0", 0.0, "only for 3×3"),
    ] {
        let goal: Board = goal.parse().unwrap();
        let refusal = OwnHeuristic::new(&goal, [(&goal, value)]).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

/// A term's reason in the words of `recorded/lab.txt`.
pub fn as_recorded(reason: TermReason) -> String {
    let counted = |count, unit| format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
    match reason {
        TermReason::Home => "home".into(),
        TermReason::Misplaced => "not home".into(),
        TermReason::Away { rows, cols } => {
            let parts = [(rows, "row"), (cols, "column")].into_iter().filter(|it| it.0 > 0);
            Vec::from_iter(parts.map(|(count, unit)| counted(count, unit))).join(", ") + " away"
        }
        TermReason::Conflict { is_row, line, leaving } => {
            let name = if is_row { "row" } else { "column" };
            format!("out of order in {name} {line}: {leaving} must leave it and come back")
        }
        TermReason::Pattern { together, alone } => {
            format!(
                "together they need {}, by the table; alone, {alone}",
                counted(together, "move")
            )
        }
    }
}
