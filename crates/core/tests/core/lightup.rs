//! Light Up's board, rules and formula.

use ninefold_core::lightup::cnf::{self, Rule};
use ninefold_core::lightup::{
    Board, BoardError, BrokenRule, ClueState, Field, GAME, LightUp, Lighting,
};
use ninefold_core::{AnyPlay, Params, Position, Size, Status};
use proptest::prelude::*;

use crate::helpers::open;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn boards(side: usize) -> impl Strategy<Value = Board> {
    let field = prop_oneof![
        8 => Just(Field::Empty),
        3 => Just(Field::Light),
        2 => Just(Field::Block),
        2 => (0..=4u8).prop_map(Field::Clue),
    ];
    (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec(field.clone(), rows * cols)
            .prop_map(move |fields| Board::from_fields(Size::new(rows, cols), fields).unwrap())
    })
}

#[test]
fn a_board_answers_what_the_courses_class_does() -> Result<(), BoardError> {
    let board = board("3:LaBa2cL");
    assert_eq!(board.size(), Size::new(3, 3));
    assert_eq!(board.field(1, 1)?, Field::Clue(2));
    assert!(board.is_light(0, 0)? && !board.is_empty(0, 0)? && board.is_empty(0, 1)?);
    assert!(board.is_block(0, 2)? && board.is_block(1, 1)?);
    assert!(board.is_constrained_block(1, 1)? && !board.is_constrained_block(0, 2)?);
    assert_eq!(board.constraint(1, 1), Ok(2));
    assert_eq!(board.constraint(0, 2), Err(BoardError::Holds(0, 2, Field::Block)));
    assert_eq!(board.lights_beside(0, 1), Ok(1));
    assert!(board.is_lit(0, 0)? && board.is_lit(2, 0)? && !board.is_lit(0, 2)?);
    assert_eq!(board.field(3, 0), Err(BoardError::Outside(3, 0)));
    assert_eq!(board.to_console(), "L B\n 2 \n  L");
    Ok(())
}

#[test]
fn only_clear_changes_a_fields_kind() {
    type Setter = fn(&mut Board, usize) -> Result<(), BoardError>;
    let setters: [(Setter, [bool; 4]); 5] = [
        (|board, col| board.set_empty(0, col), [true, true, false, false]),
        (|board, col| board.set_light(0, col), [true, true, false, false]),
        (|board, col| board.set_block(0, col), [true, false, true, false]),
        (|board, col| board.set_constraint(0, col, 3), [true, false, false, true]),
        (|board, col| board.clear(0, col), [true; 4]),
    ];
    for (set, allowed) in setters {
        for (col, allowed) in allowed.into_iter().enumerate() {
            let mut changed = board("4x1:aLB1");
            assert_eq!(set(&mut changed, col).is_ok(), allowed);
            assert!(allowed || changed == board("4x1:aLB1"));
        }
    }
    assert_eq!(board("1:a").set_constraint(0, 0, 5), Err(BoardError::Constraint(5)));
}

#[test]
fn sizes_are_checked_before_anything_is_allocated() {
    for size in [Size::new(0, 3), Size::new(3, 129), Size::new(usize::MAX, usize::MAX)] {
        assert_eq!(Board::new(size), Err(BoardError::Size(size)));
        assert_eq!(Board::from_fields(size, Vec::new()), Err(BoardError::Size(size)));
    }
}

#[test]
fn each_rule_has_a_board_that_breaks_just_it() {
    for (text, faults) in [
        ("3:aLaL4LaLa", vec![]),
        ("3x1:LaL", vec![BrokenRule::Clash(0, 2)]),
        ("1x3:LLa", vec![BrokenRule::Clash(0, 1)]),
        ("3x1:L1L", vec![BrokenRule::Clue { cell: 1, needs: 1, has: 2 }]),
        ("3x1:La1", vec![BrokenRule::Clue { cell: 2, needs: 1, has: 0 }]),
        ("3x1:LBa", vec![BrokenRule::Dark(2)]),
    ] {
        assert_eq!(Lighting::of(&board(text)).faults(), faults, "{text}");
        assert_eq!(LightUp::new(board(text)).status() == Status::Won, faults.is_empty());
    }
}

#[test]
fn a_clue_is_starved_by_marks_and_beams() {
    for (moves, state) in [
        ("", ClueState::Wanting),
        ("L0,1 L1,0", ClueState::Met),
        ("L0,1 L1,0 L1,2", ClueState::TooMany),
        ("L0,0 X1,2", ClueState::Starved),
    ] {
        let mut position = LightUp::new(board("3:d2d"));
        moves.split_whitespace().for_each(|word| position.play(word).unwrap());
        assert_eq!(position.clue_state(&Lighting::of(position.board()), 4), Some(state));
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut position = LightUp::new(board("2:LBb"));
    for word in ["L0,1", "X0,1", "E0,1", "L2,0", "L0", "l1,1", "", "é", "L1,1,1", "L-1,0"] {
        assert!(position.play(word).is_err(), "{word}");
        assert_eq!(position, LightUp::new(board("2:LBb")));
    }
}

#[test]
fn restart_takes_away_the_lights_that_came_with_the_text() {
    let mut play = open(&GAME, "3:aLaL4LaLa");
    assert_eq!(play.status(), Status::Won);
    assert!(play.restart());
    assert_eq!(play.current().to_string(), "3:d4d");
}

#[test]
fn exactly_n_holds_for_just_n_true_literals() {
    for (length, n, bits) in (0..=4).flat_map(|length| {
        (0..=5).flat_map(move |n| (0..1u32 << length).map(move |bits| (length, n, bits)))
    }) {
        let holds = |&literal: &i32| (bits >> cnf::cell_of(literal) & 1 == 1) == (literal > 0);
        let clauses = cnf::exactly(n, &[1, 2, 3, 4][..length]);
        let all_hold = clauses.iter().all(|clause| clause.iter().any(holds));
        assert_eq!(all_hold, bits.count_ones() as usize == n);
    }
}

#[test]
fn dimacs_numbers_cells_by_rows_and_ignores_lights() {
    let text = cnf::dimacs(&board("3x1:La1"));
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('c')).collect();
    assert_eq!(lines, ["p cnf 3 5", "1 2 0", "-1 -2 0", "2 1 0", "-3 0", "2 0"]);
}

#[test]
fn clauses_are_said_in_words() {
    let board = board("3x1:b1");
    let said = |cell| -> Vec<(Rule, String)> {
        let clauses = cnf::clauses_of(&board, cell);
        clauses.iter().map(|clause| (clause.rule, clause.describe(&board))).collect()
    };
    let needs = "The 1 at row 1, column 3 needs a light at row 1, column 2.";
    assert_eq!(said(2)[1], (Rule::AtLeast, needs.into()));
    assert_eq!(said(1)[1], said(0)[1]);
    assert_eq!(cnf::counts(&board), [1, 0, 1, 2, 1]);
}

fn lights(puzzle: &str, text: &str) -> Result<Vec<usize>, String> {
    crate::helpers::given(ninefold_core::lightup::read_answer(&board(puzzle), text)).map(|it| it.0)
}

#[test]
fn answers_come_from_solvers_boards_and_moves() {
    let read = |text| lights("3x1:aBa", text);
    for text in [
        "c a comment\r\ns SATISFIABLE\r\nv 1 -2\r\nv 3 0\r\nc bye\r\n",
        "SAT\n1 -2 3 -4 5 0",
        "1 -2 3 0",
        "v 1 3 0",
        "3x1:LBL",
        "LBL",
        "1 3\no x o",
        "L0,0 L0,2",
    ] {
        assert_eq!(read(text), Ok(vec![0, 2]), "{text}");
    }
    for text in ["1 4 0", "[1, -2, -3, 4]", "(1, 4, -2)", "[1, 4]", "1\n4\n0\n", "2:LbL"] {
        let answer = lights("2:d", text);
        assert_eq!(answer, Ok(vec![0, 3]), "{text}");
    }
    assert_eq!(read("s UNSATISFIABLE"), Err("unsolvable".into()));
    for (text, cause) in [
        ("s SATISFIABLE", "no model"),
        ("s UNKNOWN", "gave up"),
        ("SAT\n1 -1 2 0", "both true and false"),
        ("SAT\n1 z 0", "“z”"),
        ("v 1 two 0", "“two”"),
        ("3x1:L1L", "row 1, column 2"),
        ("2:LbL", "2×2"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
    assert_eq!(board("3x1:aBa").judge(&[0, 1]).1, [BrokenRule::OnBlock(1), BrokenRule::Dark(2)]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_broken_rule_is_a_clause_that_fails(board in boards(4)) {
        let cells = 0..board.size().area();
        let clauses = cells.flat_map(|cell| cnf::clauses_of(&board, cell));
        let holds = |&it: &i32| (board.fields()[cnf::cell_of(it)] == Field::Light) == (it > 0);
        let failed: Vec<_> = clauses.filter(|clause| !clause.literals.iter().any(holds)).collect();
        let faults = Lighting::of(&board).faults();
        for fault in &faults {
            prop_assert!(failed.iter().any(|clause| clause.cell == fault.cells()[0]));
        }
        prop_assert_eq!(failed.is_empty(), faults.is_empty());
    }

    #[test]
    fn lighting_agrees_with_looking_from_each_cell(board in boards(8)) {
        let lighting = Lighting::of(&board);
        for (cell, field) in board.fields().iter().enumerate() {
            let (row, col) = board.size().row_col(cell);
            let is_dark = !field.is_block() && !board.is_lit(row, col).unwrap();
            prop_assert_eq!(lighting.is_dark(cell), is_dark);
        }
    }

    #[test]
    fn lights_and_marks_survive_saving(
        board in boards(9),
        moves in prop::collection::vec("[LXE][0-8],[0-8]", 0..40),
    ) {
        let mut position: Box<dyn Position> = Box::new(LightUp::new(board));
        moves.iter().for_each(|word| drop(position.play(word)));
        let restored = GAME.restore(&Params::parse(&position.to_params().to_string())).unwrap();
        prop_assert_eq!(restored.of::<LightUp>(), position.of::<LightUp>());
    }

    #[test]
    fn every_written_form_reads_back(board in boards(30)) {
        for format in GAME.formats() {
            let text = GAME.write(format, &LightUp::new(board.clone())).unwrap();
            if !text.trim().is_empty() {
                let read = GAME.import(&text, &Params::new()).unwrap();
                let keeps_lights = matches!(format, "kit" | "console");
                let expected = if keeps_lights { board.clone() } else { board.without_lights() };
                prop_assert_eq!(read.current().unwrap().to_string(), expected.to_string());
                prop_assert!(read.notices.is_empty());
            }
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(
        text in "(3:|2x2b1:|pzprv3/lightup/2/2/|x\\?akari/2/2/|2 2\n|SAVEFILE:1:x\n|)[ -~é\n]{0,12}",
    ) {
        if let Ok(reading) = GAME.import(&text, &Params::new()) {
            prop_assert!(reading.current().is_ok());
        }
    }
}
