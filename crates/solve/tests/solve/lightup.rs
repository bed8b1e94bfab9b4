//! Light Up's solver, hints and generator.

use ninefold_core::lightup::{Board, CellContent, Field, GAME, LightUp, Lighting};
use ninefold_core::{Difficulty, Params, Position, Random, Size, Status};
use ninefold_language::Words;
use ninefold_protocol::SolveResult;
use ninefold_solve::Job;
use ninefold_solve::lightup::grade;

use crate::helpers::after;
use crate::helpers::lightup::{check_dpll, follow_hints, hint, keeps, kind_of, position, solve};

fn options(rows: usize, cols: usize, difficulty: &str) -> Params {
    Params::new().with("rows", rows).with("cols", cols).with("difficulty", difficulty)
}

fn deal(options: &Params, seed: &str) -> Board {
    let position = ninefold_solve::deal(&GAME, options, seed);
    position.unwrap_or_else(|error| panic!("{options}: {error:?}")).of::<LightUp>().board().clone()
}

/// Every solution of a small puzzle, by trying all sets of lights.
fn all_solutions(puzzle: &Board) -> Vec<Board> {
    let open = LightUp::new(puzzle.clone()).cells_with(CellContent::Nothing);
    let lit = |bits: usize| {
        let chosen = open.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        puzzle.judge(&chosen.map(|(_, &cell)| cell).collect::<Vec<_>>()).0
    };
    (0..1 << open.len()).map(lit).filter(|board| Lighting::of(board).is_solved()).collect()
}

#[test]
fn small_boards_get_their_verdicts() {
    for (board, count) in [
        ("2:d", 2),
        ("1:B", 1),
        ("1:1", 0),
        ("3:0a0a4a0a0", 0),
        ("3:4h", 0),
        ("3:LcLd", 2),
        ("10:l1l3l2v3l2l3l", 1),
        ("128:", 2),
    ] {
        let solver = solve(&position(board, ""));
        assert_eq!(solver.solutions().len(), count, "{board}");
        assert_eq!(matches!(solver.finding(), SolveResult::Unsolvable(_)), count == 0);
    }
}

#[test]
fn hints_give_their_reasons() {
    for (board, moves, kind, step, reason) in [
        ("3:a3g", "", "easy", "L0,2 L1,1 L0,0", "The 3 at row 1, column 2 has only three free"),
        ("3x1:0b", "", "easy", "X0,1", "allows no light"),
        ("3x1:0b", "X0,1", "easy", "L0,2", "Only a light at row 1, column 3"),
        ("5:f3r", "", "medium", "X0,0", "with too few free neighbours"),
        ("5:1c1a1lBe", "X1,3", "hard", "X1,2 X2,1", "shares with the 1 at row 2, column 2"),
        ("5:c2f1n", "X1,2 X1,4", "search", "X4,4", "only a deep search"),
        ("2:d", "L0,0 L0,1", "mistake", "E0,1", "together with your other"),
        ("3:d4d", "L0,0", "mistake", "E0,0", "The light at row 1, column 1 is wrong"),
        ("3:d4d", "L1,0 X0,1", "mistake", "E0,1", "The mark at row 1, column 2 is wrong"),
        ("2:d", "", "choice", "L0,0", "no move is forced"),
    ] {
        let hint = hint(&position(board, moves)).unwrap();
        assert_eq!((kind_of(&hint), &*hint.moves), (kind, step), "{hint:?}");
        assert!(hint.explanation.words().contains(reason), "{hint:?}");
    }
    assert_eq!(hint(&position("3:4h", "L2,2")), None);
    assert_eq!(hint(&position("1:L", "")).unwrap().moves, "");
    assert_eq!(kind_of(&hint(&position("128:", "")).unwrap()), "choice");
}

#[test]
fn solver_and_hints_agree_with_trying_everything() {
    let mut random = Random::from_seed("hints");
    let mut kinds = std::collections::BTreeSet::new();
    for _ in 0..600 {
        let size = Size::new(2 + random.below(2), 3 + random.below(2));
        let field = |_| match random.below(16) {
            0 => Field::Block,
            number @ 1..=3 => Field::Clue(number as u8 - 1),
            _ => Field::Empty,
        };
        let puzzle = Board::from_fields(size, (0..size.area()).map(field).collect()).unwrap();
        let solutions = all_solutions(&puzzle);
        let mut position = LightUp::new(puzzle);
        for _ in 0..random.below(4) {
            let put = [CellContent::Light, CellContent::Mark][random.below(2)];
            position.put(put, random.below(size.rows), random.below(size.cols)).ok();
        }
        assert_eq!(solve(&position).solutions().len(), solutions.len().min(2), "{position}");
        let kept = |position: &LightUp| solutions.iter().filter(|it| keeps(it, position)).count();
        let hint = hint(&position);
        let after = after(&position, hint.as_ref().map_or("", |hint| &hint.moves));
        let kind = hint.as_ref().map_or("none", kind_of);
        let is_right = match kind {
            "none" => solutions.is_empty() || position.status() == Status::Won,
            "mistake" => kept(&position) == 0 && after != position,
            "choice" => (1..kept(&position)).contains(&kept(&after)),
            _ => kept(&after) == kept(&position) && kept(&after) > 0 && after != position,
        };
        assert!(is_right, "{position:?}: {hint:?}");
        kinds.insert(kind.to_string());
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn deals_are_symmetric_unique_and_of_their_grade() {
    for (name, difficulty) in Difficulty::NAMED {
        for (rows, cols, count) in [(5, 5, 20), (7, 7, 20), (6, 13, 8), (14, 14, 4), (40, 40, 1)] {
            for seed in 0..count {
                let board = deal(&options(rows, cols, name), &seed.to_string());
                let blocks = || board.fields().iter().map(|field| field.is_block());
                assert!(blocks().eq(blocks().rev()), "{board}");
                assert_eq!(grade(&board), Some(difficulty), "{board}");
                let solver = solve(&LightUp::new(board.clone()));
                assert_eq!(solver.is_unique(), Some(true), "{board}");
                assert_eq!(follow_hints(&solver.solutions()[0]), name, "{board}");
            }
        }
    }
}

#[test]
fn every_small_size_is_dealt_or_refused_at_once() {
    for (name, difficulty) in Difficulty::NAMED {
        for (short, long) in (1..=5).flat_map(|short| (short..=40).map(move |long| (short, long))) {
            for options in [options(short, long, name), options(long, short, name)] {
                match GAME.deal(&options, "small") {
                    Ok(_) => assert_eq!(grade(&deal(&options, "small")), Some(difficulty)),
                    Err(refusal) => assert!(refusal.to_string().contains("too small")),
                }
            }
        }
    }
    assert!(GAME.deal(&options(2, 2, "hard"), "").is_err());
    assert!(GAME.deal(&options(41, 7, "easy"), "").is_err());
}

#[test]
fn the_boards_that_the_page_opens_on_are_easy() {
    for seed in 0..300 {
        let position = ninefold_core::lightup::ready(&seed.to_string()).unwrap();
        assert_eq!(grade(position.board()), Some(Difficulty::Easy), "{position}");
    }
}

#[test]
fn dpll_agrees_with_batsat_whoever_decides() {
    let mut random = ninefold_core::Random::from_seed("dpll");
    let mut conflicts = 0;
    for _ in 0..400 {
        let (rows, cols) = (2 + random.below(5), 2 + random.below(5));
        let mut cell = |_| char::from(b"aaaaaaaaaaaaaaaaBB0112"[random.below(22)]);
        let cells: String = (0..rows * cols).map(&mut cell).collect();
        let puzzle: Board = format!("{cols}x{rows}:{cells}").parse().unwrap();
        conflicts += check_dpll(&puzzle, || None).conflicts;
        check_dpll(&puzzle, || Some(random.below(81) as i32 - 40));
    }
    assert!(conflicts > 100, "{conflicts}");
}
