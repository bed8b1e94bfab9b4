//! Counting, solving and dealing Nine Pieces.

use std::collections::BTreeSet;

use ninefold_core::pieces::{Board, GAME, Piece, Pieces, Side, classic, shuffled};
use ninefold_core::{AnyPlay, Direction, Params, Position, Random, Size, Status};
use ninefold_language::Words;
use ninefold_protocol::{Hint, Problem, Solution, Solve, SolveResult};
use ninefold_solve::pieces::{BacktrackEvent, Backtracker, PiecesSolver, SolutionCounter};
use ninefold_solve::{Flow, Job};

use crate::helpers::ask;
use crate::helpers::pieces::{count, exact_counts, read};

fn solve(position: &dyn Position) -> Solution {
    ask(&Solve(Problem::new(&GAME, position))).solution().unwrap().clone()
}

fn hint(position: &dyn Position) -> Solution {
    ask(&Hint(Problem::new(&GAME, position))).solution().unwrap().clone()
}

/// Whether `job` comes to a finding that `is_solved` within half a second's work.
fn soon<J: Job>(job: &mut J, is_solved: fn(J::Finding) -> bool) -> bool {
    (0..500).any(|_| {
        job.step(ninefold_solve::SLICE);
        is_solved(job.finding())
    })
}

fn deal(options: &str, seed: &str) -> Board {
    let position = ninefold_solve::deal(&GAME, &Params::parse(options), seed).unwrap();
    position.of::<Pieces>().board().clone()
}

/// A random solved board. With few pictures it has identical and symmetric pieces.
fn solved(size: Size, pictures: usize, random: &mut Random) -> Board {
    let mut pieces: Vec<Piece> = Vec::new();
    for cell in 0..size.area() {
        pieces.push(Piece(Direction::ALL.map(|way| match size.step(cell, way) {
            Some(other) if other < cell => pieces[other].side(way.opposite()).mate(),
            _ => Side::from_index(random.below(2 * pictures)),
        })));
    }
    Board::new(size, pieces).unwrap()
}

/// Every raw solution, found with no table and no regard for what looks alike.
fn brute_force(set: &Board, laid: &mut Vec<(usize, Piece)>, found: &mut Vec<Board>) {
    let (size, cell) = (set.size(), laid.len());
    if cell == size.area() {
        return found.push(set.refilled(|cell| laid[cell].1));
    }
    for index in 0..size.area() {
        for piece in (0..4).map(|quarters| set.pieces()[index].turned(quarters)) {
            let fits = [Direction::Up, Direction::Left].into_iter().all(|way| {
                let other = size.step(cell, way).map(|other| laid[other].1.side(way.opposite()));
                other.is_none_or(|side| side.mate() == piece.side(way))
            });
            if fits && laid.iter().all(|&(used, _)| used != index) {
                laid.push((index, piece));
                brute_force(set, laid, found);
                laid.pop();
            }
        }
    }
}

fn all_solutions(set: &Board) -> Vec<Board> {
    let mut found = Vec::new();
    brute_force(set, &mut Vec::new(), &mut found);
    found
}

fn changes(from: &Board, to: &Board) -> usize {
    from.pieces().iter().zip(to.pieces()).filter(|(a, b)| a != b).count()
}

#[test]
fn the_classic_set_has_one_solution() {
    assert_eq!(exact_counts(&classic()), [4, 1, 1]);
}

#[test]
fn counts_agree_with_brute_force() {
    let mut random = Random::from_seed("counts");
    let mut sets = vec![
        read("A1A2A1A2 A1A2A1A2/A1A2A1A2 A1A2A1A2"),
        read("A1A1A1A1 A2A2A2A2/A2A2A2A2 A1A1A1A1"),
        read("A1A1A2A2 A1A1A2A2/A1A1A2A2 A1A1A2A2"),
        read("B1A1A2B1 B1A1A2B1/B1A1A2B1 B1A1A2B1"),
        read("A1A2B1B2 A1A1A1A1 A1A2B1B2/A1A2B1B2 A1A1A1A1 A1A2B1B2"),
        read("B1A1A1B1 B1A2A2A2 B1A1A1B1/B1A2A2A2 A1A1A1A1 B1A2A2A2/B1A1A1B1 B1A2A2A2 B1A1A1B1"),
    ];
    for (rows, cols, pictures) in [(2, 2, 1), (2, 2, 2), (2, 3, 1), (3, 2, 2), (3, 3, 3)] {
        sets.extend((0..8).map(|_| solved(Size::new(rows, cols), pictures, &mut random)));
    }
    for set in sets {
        let all = all_solutions(&set);
        let looks: BTreeSet<&[Piece]> = all.iter().map(Board::pieces).collect();
        let family = |pieces: &&[Piece]| {
            let board = set.refilled(|cell| pieces[cell]);
            let turns = std::iter::successors(Some(board), |board| Some(board.turned()));
            turns.take(4).map(|board| board.to_string()).min()
        };
        let distinct = looks.iter().map(family).collect::<BTreeSet<_>>().len();
        let turns = if set.size().rows == set.size().cols { 4 } else { 2 };
        let expected = [all.len(), all.len() / turns, distinct].map(|count| count as u64);
        assert_eq!(exact_counts(&set), expected, "{set}");
        let counts = count(&set);
        assert_eq!(counts.solutions.len(), distinct.min(120));
        for solution in &counts.solutions {
            assert!(solution.is_solved() && solution.first_stranger(&set).is_none());
        }
    }
}

#[test]
fn vast_counts_are_lower_bounds() {
    let counts = count(&solved(Size::new(6, 6), 1, &mut Random::from_seed("vast")));
    assert!(!counts.raw.is_exact && counts.distinct.value > 1000);
    assert!(counts.distinct.words().starts_with("at least "));

    // The search is through at once, but 64! × 2⁶⁴ doesn't fit.
    let counts = count(&read(&"A1A2A1A2 ".repeat(64)));
    assert_eq!((counts.raw.value, counts.raw.is_exact), (u64::MAX, false));
    assert_eq!(counts.distinct.words(), "2", "the two chequerboards");
}

#[test]
fn large_sets_of_few_pictures_soon_have_a_solution() {
    let mut random = Random::from_seed("large");
    for pictures in [1, 2, 3].repeat(6) {
        let set = shuffled(&solved(Size::new(8, 8), pictures, &mut random), &mut random);
        let (mut counter, mut nearest) =
            (SolutionCounter::new(&set), PiecesSolver::new(&Pieces::new(set.clone())));
        assert!(soon(&mut counter, |counts| counts.is_solved()), "{set}");
        assert!(soon(&mut nearest, |found| found.solution().is_some()), "{set}");
        for solution in counter.finding().solutions.iter().chain(&nearest.solution()) {
            assert!(solution.is_solved() && solution.first_stranger(&set).is_none());
        }
    }
}

#[test]
fn impossible_sets_say_why() {
    let tops = Pieces::new(read(&"B1G1O1S1 ".repeat(64)));
    let broken = Pieces::new(read(&classic().to_string().replace("S1O1G2G1", "S2O2G1G2")));
    assert!(all_solutions(broken.board()).is_empty());
    for (position, words) in [(&tops, "112 seams"), (&broken, "every arrangement")] {
        let reason = count(position.board()).unsolvable.unwrap();
        assert!(reason.words().contains(words), "{reason:?}");
        let (problem, unsolvable) =
            (Problem::new(&GAME, position), SolveResult::Unsolvable(reason));
        assert_eq!(ask(&Solve(problem.clone())), unsolvable);
        assert_eq!(ask(&Hint(problem)), unsolvable);
    }
}

#[test]
fn the_solution_is_the_nearest_and_its_moves_win() {
    let mut random = Random::from_seed("nearest");
    for (rows, cols, pictures) in [(2, 2, 1), (2, 3, 2), (3, 3, 3), (3, 3, 4)].repeat(8) {
        let board = shuffled(&solved(Size::new(rows, cols), pictures, &mut random), &mut random);
        let least = all_solutions(&board).iter().map(|other| changes(&board, other)).min();
        let mut nearest = PiecesSolver::new(&Pieces::new(board.clone()));
        while nearest.step(7) == Flow::Working {}
        assert_eq!(nearest.solution().map(|solution| changes(&board, &solution)), least);

        let mut position = Pieces::new(board).boxed();
        let found = nearest.finding();
        assert_eq!(found.solution(), Some(&solve(&*position)), "slicing changes nothing");
        position.play_all("0,0p 1,1p").unwrap();
        let reply = solve(&*position);
        let mut pinned = PiecesSolver::new(position.of());
        pinned.finish();
        position.play_all(&reply.moves).unwrap();
        assert_eq!((reply.is_best, position.status()), (true, Status::Won));
        assert_eq!(pinned.solution().as_ref(), Some(position.of::<Pieces>().board()));
    }
}

#[test]
fn hints_win_with_one_for_each_piece_at_most() {
    let mut random = Random::from_seed("hints");
    for (rows, cols, pictures) in [(2, 2, 1), (3, 3, 1), (3, 3, 4), (3, 4, 2), (4, 4, 5), (5, 5, 2)]
    {
        let board = shuffled(&solved(Size::new(rows, cols), pictures, &mut random), &mut random);
        let mut position = Pieces::new(board).boxed();
        for _ in 0..rows * cols {
            let before = position.of::<Pieces>().board().clone();
            let step = hint(&*position);
            position.play_all(&step.moves).unwrap();
            assert!(changes(&before, position.of::<Pieces>().board()) <= step.cells.len());
        }
        assert_eq!(position.status(), Status::Won, "{rows}×{cols} with {pictures}");
    }
}

#[test]
fn a_hint_finishes_the_players_own_solution_among_countless_others() {
    let mut random = Random::from_seed("own");
    for pictures in [1, 2, 3, 4].repeat(3) {
        let board = solved(Size::new(8, 8), pictures, &mut random);
        let mut position = Pieces::new(board).boxed();
        position.play_all("0,1-6,6 2,2r").unwrap();
        let reply = solve(&*position);
        assert!(reply.length() <= 2, "{}", reply.moves);
    }
}

#[test]
fn hints_keep_pins_that_a_solution_allows() {
    let solution = count(&classic()).solutions[0].clone();
    let mut position = Pieces::new(solution).boxed();
    position.play_all("1,1r").unwrap();
    let step = hint(&*position);
    assert_eq!((&*step.moves, step.cells), ("1,1l", vec![4]));

    // The middle piece is now right for the board turned once, so the rest must follow it.
    position.play("1,1p").unwrap();
    assert!(!solve(&*position).moves.contains("1,1"));

    position.play_all("0,0p 0,1p").unwrap();
    let step = hint(&*position);
    assert_eq!(step.moves, "1,1p 1,1l");
    assert!(step.explanation.words().contains("pins"));
}

#[test]
fn events_tell_the_whole_search() {
    let mut search = Backtracker::new(&classic());
    let (mut laid, mut tries) = (Vec::new(), [0; 9]);
    loop {
        match search.advance() {
            BacktrackEvent::Placed { cell, piece } => {
                tries[laid.len()] += 1;
                laid.push((cell, piece));
            }
            BacktrackEvent::TakenBack { cell, piece } => {
                assert_eq!(laid.pop(), Some((cell, piece)))
            }
            BacktrackEvent::InUse { piece, .. } => {
                assert!(laid.iter().any(|(_, other)| other.turns_to(piece).is_some()));
            }
            BacktrackEvent::Exhausted => break,
        }
        assert!(search.placed().eq(laid.iter().copied()));
    }
    assert_eq!(search.tries_by_depth(), tries);
    assert_eq!((tries[0], tries[8]), (36, 4));
    assert_eq!(search.advance(), BacktrackEvent::Exhausted);
}

#[test]
fn new_sets_have_one_solution_and_rise_in_effort() {
    for (rows, cols) in (2..=5).flat_map(|rows| (2..=5).map(move |cols| (rows, cols))) {
        let efforts = ["easy", "medium", "hard"].map(|name| {
            let set = deal(&format!("rows={rows}&cols={cols}&difficulty={name}"), "test");
            assert!(set.size() == Size::new(rows, cols) && !set.is_solved());
            assert_eq!(exact_counts(&set), [if rows == cols { 4 } else { 2 }, 1, 1], "{set}");
            assert!(rows * cols > 9 || all_solutions(&set).len() <= 4);
            let (effort, difficulty) = count(&set).effort.unwrap();
            assert_eq!(difficulty.name(), name);
            effort
        });
        assert!(efforts.is_sorted(), "{efforts:?}");
    }
}
