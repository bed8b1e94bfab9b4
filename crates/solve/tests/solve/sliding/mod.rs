//! The sliding puzzle's solver, hints and deals, as the page asks for them.

mod deals;
mod hints;
pub mod lab;
mod methods;
mod review;
mod solutions;
mod tuned;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use ninefold_core::sliding::{Board, Goal, Sliding};
use ninefold_core::{Direction, Random, Size};
use ninefold_protocol::{Solution, Solve};
use ninefold_solve::sliding::lab::TextbookSearch;
use ninefold_solve::{BoxedJob, Flow, Job};

use crate::helpers::ask;
use crate::helpers::sliding::{bound, minimum, problem, replayed, sliding, solution, start};

/// The final solution.
fn solve(position: &Sliding) -> Solution {
    solution(ask(&Solve(problem(position))))
}

fn method(strategy: Strategy, heuristic: Heuristic) -> Method {
    Method { strategy, heuristic, ..Method::default() }
}

fn finished(position: &Sliding, method: Method) -> TextbookSearch {
    let mut search = TextbookSearch::new(position, method).unwrap();
    search.finish();
    search
}

/// Steps `job` until `is_enough` likes its finding, and fails if it ends before that.
fn step_until<F>(job: &mut BoxedJob<F>, is_enough: impl Fn(F) -> bool) {
    while !is_enough(job.finding()) {
        assert!(job.step(20_000) == Flow::Working || is_enough(job.finding()));
    }
}

/// A solvable board with the tiles and both gaps anywhere.
pub fn any_board(size: Size, random: &mut Random) -> Sliding {
    let mut shuffled = || {
        let mut tiles: Vec<usize> = (0..size.area()).collect();
        random.shuffle(&mut tiles);
        Board::new(size, &tiles).unwrap()
    };
    let goal = shuffled();
    let start = std::iter::repeat_with(shuffled).find(|start| start.can_reach(&goal)).unwrap();
    Sliding::new(start, Goal::Custom(goal)).unwrap()
}

fn sizes() -> impl Iterator<Item = Size> {
    (2..=16).flat_map(|rows| (2..=16).map(move |cols| Size::new(rows, cols)))
}

/// Every position that can reach `goal` with its distance, nearest first, by the rules alone.
fn distances(size: Size, goal: &Goal) -> Vec<(Sliding, usize)> {
    let solved = Sliding::new(goal.board(size).unwrap(), goal.clone()).unwrap();
    let mut seen = HashMap::from([(solved.board().tiles().to_vec(), 0)]);
    let (mut found, mut index) = (vec![(solved, 0)], 0);
    while let Some((position, distance)) = found.get(index).cloned() {
        for tile in Direction::ALL.into_iter().filter_map(|way| position.tile_going(way)) {
            let mut next = position.clone();
            next.slide(tile).unwrap();
            if let Entry::Vacant(entry) = seen.entry(next.board().tiles().to_vec()) {
                found.push((next, *entry.insert(distance + 1)));
            }
        }
        index += 1;
    }
    found
}
