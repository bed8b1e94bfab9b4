//! Counting, solving and dealing Nine Pieces.

#[path = "helpers/pieces.rs"]
mod helpers;

use std::collections::BTreeSet;

use ninefold_core::pieces::{Board, GAME, Piece, Pieces, Side, classic, shuffled};
use ninefold_core::{Direction, Params, Position, Random, Reply, Size, Status, Verdict};
use ninefold_solve::pieces::{Census, Event, Nearest, Search};
use ninefold_solve::{Flow, Job};

use helpers::{census, exact_counts, read};

fn ask(task: &str, position: &dyn Position) -> Reply {
    let request = position.to_params().with("game", "pieces").with("task", task);
    let mut job = ninefold_solve::start(&request).unwrap();
    job.finish();
    job.reply()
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
        let census = census(&set);
        assert_eq!(census.solutions().len(), distinct.min(120));
        for solution in census.solutions() {
            assert!(solution.is_solved() && solution.first_stranger(&set).is_none());
        }
    }
}

#[test]
fn vast_counts_are_lower_bounds() {
    let counts = census(&solved(Size::new(6, 6), 1, &mut Random::from_seed("vast"))).counts();
    assert!(!counts.is_exact() && counts.distinct.value > 1000);
    assert!(counts.distinct.to_string().starts_with("at least "));

    // The search is through at once, but 64! × 2⁶⁴ doesn't fit.
    let counts = census(&read(&"A1A2A1A2 ".repeat(64))).counts();
    assert_eq!((counts.raw.value, counts.raw.exact), (u64::MAX, false));
    assert_eq!(counts.distinct.to_string(), "2", "the two chequerboards");
}

#[test]
fn large_sets_of_few_pictures_soon_have_a_solution() {
    let mut random = Random::from_seed("large");
    for pictures in [1, 2, 3].repeat(6) {
        let set = shuffled(&solved(Size::new(8, 8), pictures, &mut random), &mut random);
        let (mut census, mut nearest) =
            (Census::new(&set), Nearest::new(&Pieces::new(set.clone())));
        for job in [&mut census as &mut dyn Job, &mut nearest] {
            let found = (0..500).any(|_| {
                job.step(ninefold_solve::SLICE);
                job.reply().is_solved()
            });
            assert!(found, "{set}");
        }
        for solution in census.solutions().iter().chain(nearest.solution()) {
            assert!(solution.is_solved() && solution.first_stranger(&set).is_none());
        }
    }
}

#[test]
fn impossible_sets_say_why() {
    let tops = Pieces::new(read(&"B1G1O1S1 ".repeat(64)));
    let broken = Pieces::new(read(&classic().to_string().replace("S1O1G2G1", "S2O2G1G2")));
    assert!(all_solutions(broken.board()).is_empty());
    for task in ["solve", "hint", "count"] {
        for (position, words) in [(&tops, "112 seams"), (&broken, "every arrangement")] {
            let reply = ask(task, position);
            assert_eq!(reply.verdict, Verdict::Impossible);
            assert!(reply.message.contains(words), "{}", reply.message);
        }
    }
}

#[test]
fn the_solution_is_the_nearest_and_its_moves_win() {
    let mut random = Random::from_seed("nearest");
    for (rows, cols, pictures) in [(2, 2, 1), (2, 3, 2), (3, 3, 3), (3, 3, 4)].repeat(8) {
        let board = shuffled(&solved(Size::new(rows, cols), pictures, &mut random), &mut random);
        let least = all_solutions(&board).iter().map(|other| changes(&board, other)).min();
        let mut nearest = Nearest::new(&Pieces::new(board.clone()));
        while nearest.step(7) == Flow::Working {}
        assert_eq!(nearest.solution().map(|solution| changes(&board, solution)), least);

        let mut position = Pieces::new(board).boxed();
        assert_eq!(nearest.reply(), ask("solve", &*position), "slicing changes nothing");
        position.play_all("0,0p 1,1p").unwrap();
        let reply = ask("solve", &*position);
        position.play_all(&reply.moves).unwrap();
        assert_eq!((reply.verdict, position.status()), (Verdict::Best, Status::Won));
        assert_eq!(reply.details.get("solution"), Some(&*position.to_string()));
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
            let hint = ask("hint", &*position);
            position.play_all(&hint.moves).unwrap();
            assert!(changes(&before, position.of::<Pieces>().board()) <= hint.cells.len());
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
        let reply = ask("solve", &*position);
        assert!(reply.is_solved() && reply.moves.split(' ').count() <= 2, "{}", reply.moves);
    }
}

#[test]
fn hints_keep_pins_that_a_solution_allows() {
    let solution = census(&classic()).solutions()[0].clone();
    let mut position = Pieces::new(solution).boxed();
    position.play_all("1,1r").unwrap();
    let hint = ask("hint", &*position);
    assert_eq!((&*hint.moves, hint.cells), ("1,1l", vec![4]));

    // The middle piece is now right for the board turned once, so the rest must follow it.
    position.play("1,1p").unwrap();
    assert!(!ask("solve", &*position).moves.contains("1,1"));

    position.play_all("0,0p 0,1p").unwrap();
    let hint = ask("hint", &*position);
    assert_eq!(hint.moves, "1,1p 1,1l");
    assert!(hint.message.contains("pins"));
}

#[test]
fn events_tell_the_whole_search() {
    let mut search = Search::new(&classic());
    let (mut laid, mut tries) = (Vec::new(), [0; 9]);
    loop {
        match search.advance() {
            Event::Placed { cell, piece } => {
                tries[laid.len()] += 1;
                laid.push((cell, piece));
            }
            Event::TakenBack { cell, piece } => assert_eq!(laid.pop(), Some((cell, piece))),
            Event::InUse { piece, .. } => {
                assert!(laid.iter().any(|(_, other)| other.turns_to(piece).is_some()));
            }
            Event::Exhausted => break,
        }
        assert!(search.placed().eq(laid.iter().copied()));
    }
    assert_eq!(search.tries_by_depth(), tries);
    assert_eq!((tries[0], tries[8]), (36, 4));
    assert_eq!(search.advance(), Event::Exhausted);
}

#[test]
fn new_sets_have_one_solution_and_rise_in_effort() {
    for (rows, cols) in (2..=5).flat_map(|rows| (2..=5).map(move |cols| (rows, cols))) {
        let efforts = ["easy", "medium", "hard"].map(|name| {
            let set = deal(&format!("rows={rows}&cols={cols}&difficulty={name}"), "test");
            assert!(set.size() == Size::new(rows, cols) && !set.is_solved());
            assert_eq!(exact_counts(&set), [if rows == cols { 4 } else { 2 }, 1, 1], "{set}");
            assert!(rows * cols > 9 || all_solutions(&set).len() <= 4);
            let (effort, difficulty) = census(&set).effort().unwrap();
            assert_eq!(difficulty.name(), name);
            effort
        });
        assert!(efforts.is_sorted(), "{efforts:?}");
    }
}

#[test]
fn seeded_sets_are_frozen() {
    for (options, board) in [
        ("rows=2&cols=3&difficulty=easy", "O2S1S1G1 G1B1G2G2 B1G1O1B1/G1S1B1B2 S1S1B2S2 S1B2S1S1"),
        (
            "rows=3&cols=3&difficulty=hard",
            "O1S1B2O1 S1S1B1G2 S1O1O2B2/B1G1S1S2 O2B1G2O2 B1O2B1B1/G1B2B1S2 B2B2B1G2 O2B2B2O1",
        ),
        (
            "rows=4",
            "F1O1B1S2 B1G1F2S2 B1B2B1F2 S1B2O2F2/S1O2O1O2 F1S1F1B2 B2F1F1B1 F2B1O1G2/\
             S2S2B2B2 S2F1G2S2 F2G2G1F2 G1F2O2O1/G2G1S1S2 B1S1S1B1 F1O2O1O2 O1S1F1F2",
        ),
    ] {
        assert_eq!(deal(options, "week2").to_string(), board);
    }
}
