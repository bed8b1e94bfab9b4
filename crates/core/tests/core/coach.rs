//! The coach always wins, spares what is finished, and is brisk enough on a 4×4.

use std::collections::{HashMap, HashSet};

use ninefold_core::sliding::coach::{LineKind, PairStep, Subgoal, advise, finished};
use ninefold_core::sliding::{Board, GAP, Goal, Sliding, shuffled};
use ninefold_core::{Random, Size};

use crate::helpers::{all_positions, sliding_puzzle};

/// Makes the coach's move, and checks all that the coach said with it.
fn obey(puzzle: &mut Sliding) {
    let (advice, before) = (advise(puzzle).unwrap(), finished(puzzle));
    let (board, size) = (puzzle.board().clone(), puzzle.board().size());
    for route in &advice.routes {
        assert!(route.windows(2).all(|step| size.distance(step[0], step[1]) == 1), "{board}");
        assert!(route.iter().all(|cell| !before.contains(cell)), "{board}");
    }
    assert!(!advice.routes.is_empty(), "{board}");
    puzzle.slide(board.tiles()[advice.press]).unwrap();
    let after = finished(puzzle);
    for cell in before {
        assert_eq!(puzzle.board().tiles()[cell], puzzle.target().tiles()[cell], "{board}");
        assert!(after.contains(&cell), "{board}");
    }
}

/// How many moves the coach takes until `is_done`.
fn follow(puzzle: &mut Sliding, is_done: impl Fn(&Sliding) -> bool) -> usize {
    let (start, mut moves) = (puzzle.to_string(), 0);
    while !is_done(puzzle) {
        obey(puzzle);
        moves += 1;
        assert!(moves < 20_000, "{start} goes round in circles");
    }
    moves
}

fn is_solved(puzzle: &Sliding) -> bool {
    puzzle.board() == puzzle.target()
}

#[test]
fn it_wins_from_every_3x3_position() {
    let all = all_positions(Size::new(3, 3), Goal::Last);
    assert_eq!(all.len(), 181_440);
    let mut wins = HashSet::from([all[0].board().tiles().to_vec()]);
    for mut puzzle in all {
        let mut path = Vec::new();
        while !wins.contains(puzzle.board().tiles()) {
            path.push(puzzle.board().tiles().to_vec());
            assert!(path.len() < 200, "{puzzle} goes round in circles");
            obey(&mut puzzle);
        }
        wins.extend(path);
    }
}

#[test]
fn it_wins_on_any_size_for_any_goal_however_the_player_strays() {
    let mut random = Random::from_seed("coach");
    let sides = (2..=8).flat_map(|rows| (2..=8).map(move |cols| Size::new(rows, cols)));
    for size in sides.chain([Size::new(2, 16), Size::new(16, 3)]) {
        let mut tiles: Vec<usize> = (0..size.area()).collect();
        random.shuffle(&mut tiles);
        let own = Goal::Custom(Board::new(size, &tiles).unwrap());
        for goal in Goal::NAMED.into_iter().chain([own]) {
            let board = shuffled(&goal.board(size).unwrap(), &mut random);
            let mut puzzle = Sliding::new(board, goal).unwrap();
            for _ in 0..3 {
                let reached = (finished(&puzzle).len() + size.cols).min(size.area());
                follow(&mut puzzle, |puzzle| finished(puzzle).len() >= reached);
                for _ in 0..5 {
                    let beside: Vec<usize> = size.neighbours(puzzle.board().gap()).collect();
                    puzzle
                        .slide(puzzle.board().tiles()[beside[random.below(beside.len())]])
                        .unwrap();
                }
            }
            follow(&mut puzzle, is_solved);
            assert_eq!(advise(&puzzle), None);
        }
    }
}

/// A solvable board that has the tiles of `target` on the `done` cells, and each of `placed` on its
/// cell. There is none if the other tiles are too few to mend the parity.
fn arranged(target: &Board, done: &[usize], placed: &[(u8, usize)]) -> Option<Board> {
    let mut tiles: Vec<usize> = target.tiles().iter().map(|&tile| tile.into()).collect();
    for &(tile, cell) in placed {
        let from = tiles.iter().position(|&other| other == usize::from(tile)).unwrap();
        tiles.swap(from, cell);
    }
    let is_spare = |cell: &usize| !done.contains(cell) && placed.iter().all(|it| it.1 != *cell);
    let spare: Vec<usize> = (0..tiles.len()).filter(is_spare).collect();
    if !Board::new(target.size(), &tiles).unwrap().can_reach(target) {
        tiles.swap(*spare.first()?, *spare.get(1)?);
    }
    Board::new(target.size(), &tiles).ok()
}

/// The most moves that the coach can take, where it fills the cells of `stages` in turn.
///
/// The moves of a stage depend only on where its own tiles and the gap are. So each stage is tried
/// in all of its cases, and the worst that can follow is added for where it leaves the gap.
fn most_moves(goal: &Goal, stages: &[&[usize]]) -> usize {
    let target = goal.board(Size::new(4, 4)).unwrap();
    let mut worst_after: HashMap<usize, usize> = HashMap::from([(target.gap(), 0)]);
    for (index, stage) in stages.iter().enumerate().rev() {
        let done = stages[..index].concat();
        let mut cases = vec![Vec::new()];
        for tile in [GAP].into_iter().chain(stage.iter().map(|&cell| target.tiles()[cell])) {
            let on_each = |case: &Vec<(u8, usize)>| -> Vec<_> {
                let free = (0..16).filter(|cell| !done.contains(cell));
                let free = free.filter(|cell| case.iter().all(|it| it.1 != *cell));
                free.map(|cell| [&case[..], &[(tile, cell)]].concat()).collect()
            };
            cases = cases.iter().flat_map(on_each).collect();
        }
        let mut worst = HashMap::new();
        for board in cases.iter().filter_map(|case| arranged(&target, &done, case)) {
            let (gap, mut puzzle) = (board.gap(), Sliding::new(board, goal.clone()).unwrap());
            let is_filled = |puzzle: &Sliding| {
                stage.iter().all(|&cell| puzzle.board().tiles()[cell] == target.tiles()[cell])
            };
            let moves = follow(&mut puzzle, is_filled) + worst_after[&puzzle.board().gap()];
            worst.entry(gap).and_modify(|most| *most = moves.max(*most)).or_insert(moves);
        }
        worst_after = worst;
    }
    worst_after.into_values().max().unwrap()
}

#[test]
fn no_4x4_takes_more_than_200_moves() {
    let cases: [(Goal, [&[usize]; 9]); 3] = [
        (Goal::Last, [&[0], &[1], &[2, 3], &[4], &[5], &[6, 7], &[8, 12], &[9, 13], &[10, 11, 14]]),
        (
            Goal::First,
            [&[12], &[13], &[14, 15], &[8], &[9], &[10, 11], &[3, 7], &[2, 6], &[1, 4, 5]],
        ),
        (
            Goal::Snail,
            [&[0], &[1], &[2, 3], &[4], &[5], &[6, 7], &[8, 12], &[11, 15], &[10, 13, 14]],
        ),
    ];
    for (goal, stages) in cases {
        let most = most_moves(&goal, &stages);
        assert!(most <= 200, "{goal}: {most}");
    }
}

#[test]
fn it_names_the_steps_of_the_method_in_their_order() {
    let mut puzzle = sliding_puzzle("4 5 3/6 2 8/7 0 1");
    let mut aims = Vec::new();
    while let Some(advice) = advise(&puzzle) {
        aims.push(advice.subgoal);
        obey(&mut puzzle);
    }
    aims.dedup();
    let row = [PairStep::Park, PairStep::Free, PairStep::Park, PairStep::Join, PairStep::Turn];
    let row = row.map(|step| Subgoal::Pair(step, LineKind::Row, [2, 3]));
    let column = [PairStep::Park, PairStep::Join, PairStep::Turn];
    let column = column.map(|step| Subgoal::Pair(step, LineKind::Column, [4, 7]));
    assert_eq!(aims, [&[Subgoal::Home(1)], &row[..], &column, &[Subgoal::LastTurn]].concat());
}

#[test]
fn it_has_no_advice_for_a_board_that_cant_be_solved() {
    assert_eq!(advise(&sliding_puzzle("1 2 3/4 5 6/8 7 0")), None);
}
