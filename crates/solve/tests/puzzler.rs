//! Puzzler's deals, solver and hints, replayed through the rules.

#[path = "helpers/puzzler.rs"]
mod helpers;

use std::collections::HashMap;

use ninefold_core::puzzler::{Board, GAME, Puzzler, Rules};
use ninefold_core::{Params, Position, Random, Reply, Size, Status, Verdict};
use ninefold_solve::puzzler::{Aim, Search};
use ninefold_solve::{Flow, Job, SLICE};

use helpers::{after, ask, board};

const RULES: [Rules; 2] = [Rules::Puzzler, Rules::SameGame];

fn deal(size: Size, colors: usize, rules: Rules, seed: usize) -> Reply {
    let options = Params::new().with("rows", size.rows).with("cols", size.cols);
    ask("deal", &options.with("colors", colors).with("rules", rules.name()).with("seed", seed))
}

fn params(puzzler: &Puzzler) -> Params {
    puzzler.boxed().to_params()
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
            let start = params(&puzzler);
            let reply = ask("solve", &start);
            assert_eq!(reply.verdict, if clears { Verdict::Solved } else { Verdict::Impossible });
            assert_eq!(after(&start, &reply.moves).status() == Status::Won, clears, "{start}");
            let reply = ask("solve", &start.clone().with("aim", "points"));
            assert_eq!(reply.verdict, Verdict::Best, "{start}");
            assert_eq!(after(&start, &reply.moves).score(), gain, "{start}");
            assert_eq!(reply.details.get("score"), Some(&*gain.to_string()));
            clearable += usize::from(clears);
        }
    }
    assert!((30..180).contains(&clearable), "both kinds of board were tried: {clearable}");
}

#[test]
fn the_first_group_may_lose_and_a_lone_marble_stays() {
    assert_eq!(ask("solve", &board("AABBA")).moves.split(' ').count(), 2);
    let reply = ask("solve", &board("AAB"));
    assert_eq!(reply.verdict, Verdict::Impossible);
    assert!(reply.message.contains("single marble"));
    assert!(ask("solve", &board("ABAB")).message.contains("every order"));
    assert_eq!(ask("solve", &board("../..")).verdict, Verdict::Solved);
}

#[test]
fn running_out_of_time_is_no_proof() {
    let dealt = deal(Size::new(30, 30), 9, Rules::SameGame, 1);
    let mut search = Search::new(&after(&dealt.details, ""), Aim::Clear);
    assert_eq!(search.step(SLICE), Flow::Working);
    assert_eq!(search.reply().verdict, Verdict::Unknown);
    assert!(search.reply().message.contains("isn't ruled out"));
}

#[test]
fn the_answer_is_the_same_however_the_work_is_cut() {
    let puzzler = after(&deal(Size::new(8, 8), 5, Rules::SameGame, 3).details, "");
    let answer = |budget| {
        let mut search = Search::new(&puzzler, Aim::Clear);
        while search.step(budget) == Flow::Working {}
        search.reply()
    };
    assert_eq!(answer(0), answer(u64::MAX));
}

#[test]
fn lines_on_the_widest_and_tallest_boards_replay_to_their_scores() {
    let mut random = Random::from_seed("large");
    for (rows, cols) in [(30, 30), (16, 30), (30, 3)] {
        for rules in RULES {
            let puzzler = shuffled(Size::new(rows, cols), 4, rules, &mut random);
            let mut search = Search::new(&puzzler, Aim::Points);
            search.step(50 * SLICE);
            let reply = search.reply();
            let end = after(&params(&puzzler), &reply.moves);
            assert_ne!(end.status(), Status::Playing);
            assert_eq!(reply.details.get("score"), Some(&*end.score().to_string()));
        }
    }
}

#[test]
fn every_deal_is_full_has_all_its_colours_and_is_cleared_by_its_line() {
    let sides = [1, 2, 3, 4, 6, 9, 18, 30];
    for (seed, size) in sides.iter().flat_map(|&r| sides.map(|c| Size::new(r, c))).enumerate() {
        for (colors, rules) in (2..=9.min(size.area() / 2)).flat_map(|c| RULES.map(|r| (c, r))) {
            let dealt = deal(size, colors, rules, seed);
            let start = after(&dealt.details, "");
            let board = start.board();
            assert_eq!((board.size(), board.marbles()), (size, size.area()));
            assert_eq!((board.census().len(), start.rules()), (colors, rules));
            assert_eq!(after(&dealt.details, &dealt.moves).status(), Status::Won, "{start}");
        }
    }
}

#[test]
fn deals_have_as_many_like_neighbours_as_chance_gives() {
    for (side, colors, deals) in [(7, 5, 100), (15, 3, 10), (15, 5, 20), (30, 9, 5)] {
        for rules in RULES {
            let (mut across, mut down) = (0, 0);
            for seed in 0..deals {
                let start = after(&deal(Size::new(side, side), colors, rules, seed).details, "");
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
    let options = Params::new().with("seed", "same");
    let instant = GAME.deal(&options, "same").unwrap().unwrap();
    assert_eq!(ask("deal", &options).details, instant.to_params());
}

#[test]
fn a_large_deal_is_frozen() {
    let dealt = ninefold_solve::deal(&GAME, &Params::new().with("rows", 9), "week2").unwrap();
    assert_eq!(
        dealt.to_string(),
        "CEBEDACCC/EDCDACEBC/BDABDBEED/CEEAADCBD/EDACEEDCB/BBDAEBBAB/AACAECAAB/DDDEBBADE/BACBCCCDD"
    );
}

#[test]
fn following_hints_clears_the_board() {
    for rules in RULES {
        let mut position = after(&deal(Size::new(7, 7), 5, rules, 8).details, "");
        while position.status() == Status::Playing {
            let hint = ask("hint", &params(&position));
            position.play(hint.moves.split(' ').next().unwrap()).unwrap();
        }
        assert_eq!(position.status(), Status::Won);
    }
}

#[test]
fn a_known_line_answers_at_once_and_a_wrong_one_is_ignored() {
    let dealt = deal(Size::new(30, 30), 9, Rules::SameGame, 2);
    let request = dealt.details.clone().with("known", &dealt.moves);
    assert_eq!(after(&dealt.details, &ask("solve", &request).moves).status(), Status::Won);
    assert!(ask("hint", &request).is_solved());
    for known in ["0,0", "0,0 0,2", "9,9", "nonsense"] {
        assert_eq!(ask("solve", &board("AABBA").with("known", known)).moves, "0,3 0,4");
    }
}

#[test]
fn rewinding_keeps_exactly_the_moves_that_did_no_harm() {
    let mut lost = 0;
    for seed in 0..30 {
        let dealt = deal(Size::new(5, 5), 4, RULES[seed % 2], seed);
        let (mut position, mut played, mut harmless) = (after(&dealt.details, ""), Vec::new(), 0);
        while let Some(cell) = (0..25).find(|&cell| position.board().is_removable(cell)) {
            played.push(format!("{},{}", cell / 5, cell % 5));
            position.remove(cell / 5, cell % 5).unwrap();
            harmless += usize::from(truth(&position, &mut HashMap::new()).0);
        }
        lost += usize::from(harmless < played.len());
        for known in ["", &dealt.moves] {
            let request = dealt.details.clone().with("played", played.join(" "));
            let request = request.with("known", known);
            let (reply, review) = (ask("rewind", &request), ask("review", &request));
            assert_eq!(review.details.get("keep"), reply.details.get("keep"));
            assert_eq!(review.details.get("proved").is_some(), harmless < played.len());
            assert_eq!(reply.details.get("keep"), Some(&*harmless.to_string()));
            let whole = format!("{} {}", played[..harmless].join(" "), reply.moves);
            assert_eq!(after(&dealt.details, &whole).status(), Status::Won);
        }
    }
    assert!(lost > 10);
    assert_eq!(ask("rewind", &board("AAB").with("played", "0,0")).verdict, Verdict::Impossible);
}
