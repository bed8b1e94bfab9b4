//! Puzzler's deals, solver and hints, replayed through the rules.

use std::collections::HashMap;

use ninefold_core::puzzler::{Board, GAME, Puzzler, Rules};
use ninefold_core::{AnyPlay, Params, Position, Random, Size, Status};
use ninefold_language::Words;
use ninefold_protocol::puzzler::{FindLastWinnable, LastWinnable};
use ninefold_protocol::{
    Aim, Deal, Hint, PlayedGame, PositionText, Problem, Progress, Solve, SolveResult, Unsolvable,
};
use ninefold_solve::puzzler::PuzzlerSolver;
use ninefold_solve::{Flow, Job, SLICE};

use crate::helpers::puzzler::{end, puzzler, solve};
use crate::helpers::{after, ask};

const RULES: [Rules; 2] = [Rules::Puzzler, Rules::SameGame];

/// A board, and the moves that clear it.
fn deal(size: Size, colors: usize, rules: Rules, seed: usize) -> (Puzzler, String) {
    let options = size.to_options().with("colors", colors).with("rules", rules.name());
    let dealt = ask(&Deal::new(&GAME, options, &seed.to_string())).unwrap();
    (dealt.start.read_as().unwrap(), dealt.line)
}

fn last_winnable(start: &Puzzler, moves: &str, known: &str) -> LastWinnable {
    let start = PositionText::new(&GAME, start);
    ask(&FindLastWinnable(PlayedGame { start, moves: moves.into(), known: known.into() }))
}

fn shuffled(size: Size, colors: usize, rules: Rules, random: &mut Random) -> Puzzler {
    let cells = (0..size.area()).map(|_| b'A' + random.below(colors) as u8).collect();
    Puzzler::new(&Board::new(size, cells).unwrap(), rules)
}

/// Whether the board can be cleared and the most that it can add to the score, by the rules alone.
fn truth(puzzler: &Puzzler, seen: &mut HashMap<String, (bool, i32)>) -> (bool, i32) {
    if puzzler.status() != Status::Playing {
        return (puzzler.status() == Status::Won, puzzler.score() - puzzler.earned());
    }
    if let Some(&known) = seen.get(&puzzler.to_string()) {
        return known;
    }
    let (size, mut best) = (puzzler.board().size(), (false, i32::MIN));
    for (row, col) in (0..size.area()).map(|cell| size.row_col(cell)) {
        let mut next = puzzler.clone();
        if next.remove(row, col).is_ok() {
            let (clears, gain) = truth(&next, seen);
            best = (best.0 || clears, best.1.max(gain + next.earned() - puzzler.earned()));
        }
    }
    seen.insert(puzzler.to_string(), best);
    best
}

#[test]
fn verdicts_and_best_scores_agree_with_trying_everything() {
    let mut random = Random::from_seed("truth");
    let shapes = [(1, 14, 3), (4, 4, 3), (5, 5, 4), (3, 7, 3), (16, 1, 3), (17, 1, 2), (20, 2, 7)];
    let mut clearable = 0;
    for (rows, cols, colors) in shapes.repeat(15) {
        for rules in RULES {
            let puzzler = shuffled(Size::new(rows, cols), colors, rules, &mut random);
            let (clears, gain) = truth(&puzzler, &mut HashMap::new());
            match solve(&puzzler, Aim::Win) {
                SolveResult::Unsolvable(_) => assert!(!clears, "{puzzler}"),
                found => assert_eq!(end(&puzzler, &found).status(), Status::Won, "{puzzler}"),
            }
            let found = solve(&puzzler, Aim::Points);
            assert!(found.solution().unwrap().is_best, "{puzzler}");
            assert_eq!(end(&puzzler, &found).score(), gain, "{puzzler}");
            assert_eq!(found.words(), format!("The best possible score is {gain}."));
            clearable += usize::from(clears);
        }
    }
    assert!((30..180).contains(&clearable), "both kinds of board were tried: {clearable}");
}

#[test]
fn the_first_group_may_lose_and_a_lone_marble_stays() {
    let solve = |board| solve(&puzzler(board, "puzzler"), Aim::Win);
    assert_eq!(solve("AABBA").solution().unwrap().length(), 2);
    assert!(solve("AAB").words().contains("single marble"));
    assert_eq!(solve("ABAB"), SolveResult::Unsolvable(Unsolvable::AlwaysStuck));
    assert!(solve("../..").solution().is_some());
}

#[test]
fn running_out_of_time_is_no_proof() {
    let (start, _) = deal(Size::new(30, 30), 9, Rules::SameGame, 1);
    let mut search = PuzzlerSolver::new(&start, Aim::Win);
    assert_eq!(search.step(SLICE), Flow::Working);
    assert_eq!(search.finding(), SolveResult::Searching(Progress::NotRuledOut));
    assert!(search.finding().words().contains("isn't ruled out"));
}

#[test]
fn a_large_deal_of_many_colours_is_cleared_from_its_board_alone() {
    let (start, _) = deal(Size::new(18, 18), 8, Rules::Puzzler, 1);
    let mut search = PuzzlerSolver::new(&start, Aim::Win);
    assert_eq!(search.step(1000 * SLICE), Flow::Done);
    assert_eq!(end(&start, &search.finding()).status(), Status::Won);
}

#[test]
fn lines_on_the_widest_and_tallest_boards_replay_to_their_scores() {
    let mut random = Random::from_seed("large");
    for (rows, cols) in [(30, 30), (16, 30), (30, 3)] {
        for rules in RULES {
            let puzzler = shuffled(Size::new(rows, cols), 4, rules, &mut random);
            let mut search = PuzzlerSolver::new(&puzzler, Aim::Points);
            search.step(50 * SLICE);
            let found = search.finding();
            let end = end(&puzzler, &found);
            assert_ne!(end.status(), Status::Playing);
            assert_eq!(found.words(), format!("The best score found is {}.", end.score()));
        }
    }
}

#[test]
fn every_deal_is_full_has_all_its_colours_and_is_cleared_by_its_line() {
    let sides = [1, 2, 3, 4, 6, 9, 18, 30];
    for (seed, size) in sides.iter().flat_map(|&r| sides.map(|c| Size::new(r, c))).enumerate() {
        for (colors, rules) in (2..=9.min(size.area() / 2)).flat_map(|c| RULES.map(|r| (c, r))) {
            let (start, line) = deal(size, colors, rules, seed);
            let board = start.board();
            assert_eq!((board.size(), board.marbles()), (size, size.area()));
            assert_eq!((board.census().len(), start.rules()), (colors, rules));
            assert_eq!(after(&start, &line).status(), Status::Won, "{start}");
        }
    }
}

#[test]
fn deals_have_as_many_like_neighbours_as_chance_gives() {
    for (side, colors, deals) in [(7, 5, 100), (15, 3, 10), (15, 5, 20), (30, 9, 5)] {
        for rules in RULES {
            let (mut across, mut down) = (0, 0);
            for seed in 0..deals {
                let start = deal(Size::new(side, side), colors, rules, seed).0;
                let cells = start.board().cells();
                let like = |(a, b): &(&u8, &u8)| a == b;
                across +=
                    cells.chunks(side).flat_map(|r| r.iter().zip(&r[1..])).filter(like).count();
                down += cells.iter().zip(&cells[side..]).filter(like).count();
            }
            let chance = deals * side * (side - 1) / colors;
            for found in [across, down] {
                assert!(found.abs_diff(chance) * 100 < chance * 15, "{side}: {found} for {chance}");
            }
        }
    }
}

#[test]
fn the_solver_deals_what_the_rules_deal() {
    let options = Params::new();
    let instant = GAME.deal(&options, "same").unwrap().unwrap();
    let dealt = ask(&Deal::new(&GAME, options, "same")).unwrap();
    assert_eq!(dealt.start, PositionText::new(&GAME, &*instant));
}

#[test]
fn following_hints_clears_the_board() {
    for rules in RULES {
        let mut position = deal(Size::new(7, 7), 5, rules, 8).0;
        while position.status() == Status::Playing {
            let hint = ask(&Hint(Problem::new(&GAME, &position)));
            position.play(hint.solution().unwrap().moves.split(' ').next().unwrap()).unwrap();
        }
        assert_eq!(position.status(), Status::Won);
    }
}

#[test]
fn a_known_line_answers_at_once_and_a_wrong_one_is_ignored() {
    let (start, line) = deal(Size::new(30, 30), 9, Rules::SameGame, 2);
    let knowing = |start: &Puzzler, known: &str| Problem {
        known: known.into(),
        ..Problem::new(&GAME, start)
    };
    assert_eq!(end(&start, &ask(&Solve(knowing(&start, &line)))).status(), Status::Won);
    assert!(ask(&Hint(knowing(&start, &line))).solution().is_some());
    for known in ["0,0", "0,0 0,2", "9,9", "nonsense"] {
        let found = ask(&Solve(knowing(&puzzler("AABBA", "puzzler"), known)));
        assert_eq!(found.solution().unwrap().moves, "0,3 0,4");
    }
}

#[test]
fn rewinding_keeps_exactly_the_moves_that_did_no_harm() {
    let mut lost = 0;
    for seed in 0..30 {
        let (start, line) = deal(Size::new(5, 5), 4, RULES[seed % 2], seed);
        let (mut position, mut played, mut harmless) = (start.clone(), Vec::new(), 0);
        while let Some(cell) = (0..25).find(|&cell| position.board().is_removable(cell)) {
            played.push(format!("{},{}", cell / 5, cell % 5));
            position.remove(cell / 5, cell % 5).unwrap();
            harmless += usize::from(truth(&position, &mut HashMap::new()).0);
        }
        lost += usize::from(harmless < played.len());
        for known in ["", &line] {
            let found = last_winnable(&start, &played.join(" "), known);
            let LastWinnable::Found { keep, moves_back, line, is_proved } = found else {
                panic!("{found:?}")
            };
            assert_eq!((keep, keep + moves_back), (harmless, played.len()));
            assert_eq!(is_proved, moves_back > 0);
            let whole = format!("{} {line}", played[..harmless].join(" "));
            assert_eq!(after(&start, &whole).status(), Status::Won);
        }
    }
    assert!(lost > 10);
    assert_eq!(last_winnable(&puzzler("AAB", "puzzler"), "0,0", ""), LastWinnable::Never);
}

#[test]
fn with_little_memory_a_search_ends_after_narrow_rounds_and_proves_nothing() {
    let board = "CBEB/HHHG/DBHA/GGAH/EDBF/AAAI/AGDG/AIDH/HIDF/DDHE/AGIB/CEBF";
    let mut solver = PuzzlerSolver::new(&puzzler(board, "puzzler"), Aim::Win);
    solver.limit_memory(1000);
    assert_eq!(solver.step(SLICE), Flow::Done);
    assert_eq!(solver.finding(), SolveResult::Searching(Progress::NotRuledOut));
}
