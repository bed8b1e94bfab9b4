//! The rules, text and classic deal of Nine Pieces.

use ninefold_core::pieces::{Board, GAME, Move, Piece, Pieces, Side, classic};
use ninefold_core::play::Play;
use ninefold_core::{AnyPlay, Params, Position, Size, Status};
use proptest::prelude::*;

use crate::helpers::{assert_refused, import};

const CLASSIC: &str =
    "S2G2B1G2 S1O2B2O1 S2B1G1S1/G1O2O2B2 S1O1G2G1 S2B1B2O2/G1B1S2O1 S2B1O1O1 G1S1G2B2";
const SOLVED: &str = "B1G1S1O1 B1O1G1G2/S2B1O1O1 G2O1S1B2";

#[test]
fn lists_are_read_however_they_are_divided() {
    let words: Vec<&str> = CLASSIC.split([' ', '/']).collect();
    let numbered = words.iter().zip(1..).map(|(word, nth)| format!("{nth}. {word}\n")).collect();
    for text in [
        CLASSIC.into(),
        CLASSIC.replace('/', "\r\n"),
        CLASSIC.replace('/', " /\n"),
        CLASSIC.replace('/', "\n").replace(' ', "\t"),
        CLASSIC.replace('/', "\n").replace(' ', ";"),
        words.join(", ").to_lowercase(),
        words.join(",\n"),
        words.join("\n\n"),
        format!("• {}", words.join(" • ")),
        format!("• {}\n", words.join("\n• ")),
        format!("My set\n- {}\n", words.join("\n- ")),
        format!("{words:?}"),
        numbered,
    ] {
        assert_eq!(import(&GAME, &text, "").start.to_string(), CLASSIC, "{text}");
    }
}

#[test]
fn rows_and_cols_shape_a_flat_list_only() {
    let six = CLASSIC.replace('/', " ")[..53].to_string();
    let size =
        |text: &str, options| import(&GAME, text, options).start.of::<Pieces>().board().size();
    assert_eq!(size(&six, "rows=2"), Size::new(2, 3));
    assert_eq!(size(&six, "cols=2"), Size::new(3, 2));
    assert_eq!(size(CLASSIC, "rows=4&cols=4"), Size::new(3, 3));
    assert_refused(&GAME, &six, "rows=2&cols=4", "takes 8 pieces, but there are 6");
}

#[test]
fn faults_are_named_with_their_place() {
    let flat = CLASSIC.replace('/', " ");
    let list = CLASSIC.replace([' ', '/'], "\n");
    for (text, words) in [
        (flat.replace("S1O2B2O1", "S102B2O1"), "piece 2, “S102B2O1”: “0” is not a letter"),
        (list.replace("S2G2B1G2", "S2G2B1G3"), "piece 1, “S2G2B1G3”: “3” is neither"),
        (flat.replace("S2B1G1S1", "S2B1G1"), "piece 3, “S2B1G1”: a piece is four sides"),
        (flat.replace("S2B1G1S1", "S2B1G1É1"), "“É” is not a letter"),
        (flat[..71].into(), "8 pieces make no square"),
        (CLASSIC.replacen(" S1O1G2G1", "", 1), "row 1 has 3 and row 2 has 2"),
        ("S2G2B1G2".into(), "2 to 8 rows"),
        ("S2G2B1G2 ".repeat(81), "more than 64 pieces"),
        (format!("{CLASSIC}\n{CLASSIC}"), "--lines"),
        (format!("{flat}\n{flat}"), "--lines"),
    ] {
        assert_refused(&GAME, &text, "", words);
    }
}

#[test]
fn a_right_turn_brings_the_west_side_north() {
    let mut position = import(&GAME, SOLVED, "").start;
    position.play_all("0,0r 0,1l 1,0-1,1").unwrap();
    assert_eq!(position.to_string(), "O1B1G1S1 O1G1G2B1/G2O1S1B2 S2B1O1O1");
}

#[test]
fn a_solution_wins_however_the_board_is_turned() {
    let mut board = import(&GAME, SOLVED, "").start.of::<Pieces>().board().clone();
    for _ in 0..4 {
        board = board.turned();
        assert_eq!(Pieces::new(board.clone()).status(), Status::Won);
    }
    assert_eq!(board.to_string(), SOLVED);
    assert_eq!(import(&GAME, &SOLVED.replace("S2", "S1"), "").start.status(), Status::Playing);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut position = import(&GAME, CLASSIC, "pins=1,1").start;
    let before = position.to_params();
    for word in ["1,1r", "1,1l", "1,1-0,0", "0,0-1,1"] {
        let message = position.play(word).unwrap_err().to_string();
        assert_eq!(message, "The piece at row 2, column 2 is pinned.");
    }
    for word in ["", "r", "3,0r", "0,0", "0,0-0,0", "0,0-", "0,0é", "0,0-0,3", "-1,0p"] {
        assert!(position.play(word).is_err(), "{word}");
    }
    assert_eq!(position.to_params(), before);
    position.play_all("1,1p 1,1r").unwrap();
}

#[test]
fn the_default_deal_is_the_classic_set_and_is_frozen() {
    assert_eq!(classic().to_string(), CLASSIC);
    let deal = |options, seed: &str| GAME.deal(&Params::parse(options), seed).unwrap();
    assert_eq!(
        deal("", "week2").unwrap().to_string(),
        "O2O2B2G1 O1G2G1S1 B1O1O1S2/B1G1S1S2 S2B1B2O2 G2B1G2S2/O1G1B1S2 O2B2O1S1 G1S1G2B2"
    );
    for seed in 0..200 {
        let position = deal("difficulty=classic&rows=3", &seed.to_string()).unwrap();
        let board = position.of::<Pieces>().board();
        assert_eq!(board.first_stranger(&classic()), None);
        assert!(board.wrong_seams().count() >= 6);
    }
    assert!(deal("rows=3", "").is_none(), "a size asks for a new set");
    assert!(GAME.deal(&Params::parse("rows=4&difficulty=classic"), "").is_err());
    assert!(GAME.deal(&Params::parse("rows=9"), "").is_err());
}

fn boards() -> impl Strategy<Value = Board> {
    (2..=8_usize, 2..=8_usize).prop_flat_map(|(rows, cols)| {
        let piece = prop::array::uniform4((0..Side::COUNT).prop_map(Side::from_index));
        prop::collection::vec(piece.prop_map(Piece), rows * cols)
            .prop_map(move |pieces| Board::new(Size::new(rows, cols), pieces).unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(9),
        ..ProptestConfig::with_cases(100)
    })]

    #[test]
    fn play_keeps_every_piece_and_round_trips(
        board in boards(),
        moves in prop::collection::vec((0..4_usize, 0..64_usize, 1..4_usize), 0..40),
    ) {
        let size = board.size();
        let mut position = Pieces::new(board.clone());
        for (kind, cell, offset) in moves {
            let (cell, other) = (cell % size.area(), (cell + offset) % size.area());
            let action =
                [Move::Swap(cell, other), Move::TurnLeft(cell), Move::TurnRight(cell), Move::Pin(cell)][kind];
            prop_assert_eq!(position.read_move(&action.word(size)), Ok(action));
            let before = position.clone();
            prop_assert!(position.make(action).is_ok() || position == before);
        }
        prop_assert_eq!(position.board().first_stranger(&board), None);
        let restored = GAME.restore(&position.boxed().to_params()).unwrap();
        prop_assert_eq!(restored.of::<Pieces>(), &position);
    }
}
