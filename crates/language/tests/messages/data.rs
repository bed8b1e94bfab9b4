//! The English that core's and the solvers' data come to.

use ninefold_core::sliding::Sliding;
use ninefold_core::{Game, Params, Record};
use ninefold_language::{Words, with_failures_told};
use ninefold_protocol::class::{CheckedRecord, RecordResult};
use ninefold_protocol::lightup::{Clue, Contradiction, LightUpExplanation};
use ninefold_protocol::pieces::Count;
use ninefold_protocol::{Failure, Place};

#[test]
fn an_unsolvable_board_gives_the_count_that_a_student_would_make() {
    for (board, part) in [
        (
            "1 2 3 4/5 6 7 8/9 10 11 0/12 13 14 15",
            "is 0 and its gap is in row 3, which makes 3. The goal has 0 and row 4, which makes 4.",
        ),
        ("8 1 2/0 4 3/7 6 5", "is 11, and the goal's is 0."),
        ("1 3 4/8 0 2/7 6 5", "or an even one odd. It can reach the goal “snail”."),
    ] {
        let position = Game::named("sliding").unwrap().parse(board, &Params::new()).unwrap();
        let why = position.of::<Sliding>().why_unsolvable().unwrap().words();
        assert!(why.contains(part), "{why}");
    }
}

#[test]
fn a_refutation_says_what_would_follow_and_then_why_that_cant_be() {
    let [place, forced, clue] = [0, 1, 2].map(|col| Place { row: 0, col });
    let clue = Clue { number: 2, place: clue };
    let refutation = LightUpExplanation::Refuted {
        place,
        is_light: false,
        forced: vec![forced],
        first_clue: clue,
        contradiction: Contradiction::TooFew(clue),
    };
    assert_eq!(
        refutation.words(),
        "Having no light at row 1, column 1 would force a light at row 1, column 2. \
         That would leave the 2 at row 1, column 3 with too few free neighbours."
    );
}

#[test]
fn a_huge_count_keeps_all_its_digits() {
    assert_eq!(Count { value: u64::MAX, is_exact: false }.words(), "at least 18446744073709551615");
}

#[test]
fn a_refused_move_counts_rows_and_columns_from_1() {
    for (game, board, step, reason) in [
        ("sliding", "1 2/3 0", "1", "Tile 1 isn't beside the gap."),
        ("puzzler", "AAB", "0,2", "The marble at row 1, column 3 is alone"),
        ("lightup", "3:d4d", "L1,1", "The cell at row 2, column 2 holds a numbered block."),
        ("lightup", "3:d4d", "L3,0", "The cell at row 4, column 1 is off the board."),
    ] {
        let mut position = Game::named(game).unwrap().parse(board, &Params::new()).unwrap();
        let words = position.play(step).unwrap_err().words();
        assert!(words.starts_with(reason), "{words}");
    }
}

#[test]
fn a_student_and_the_instructor_are_told_the_same_of_a_bad_record() {
    for text in ["NF1~game=sli", "NF2~game=sliding", "Dear professor", &"x".repeat(1_000_001)] {
        let fault = Record::parse(text).err().unwrap();
        assert_eq!(fault.words(), fault.to_string());
    }
}

#[test]
fn a_failure_ends_the_message_of_its_record() {
    let record = CheckedRecord {
        result: RecordResult { message: "It can't be dealt.".into(), ..RecordResult::default() },
        failure: Some(Failure::NoBoardInBand { rows: 2, cols: 3 }),
        ..CheckedRecord::default()
    };
    assert_eq!(
        with_failures_told(vec![record])[0].result.message,
        "It can't be dealt. No 2×3 board of that difficulty was found. Try another seed."
    );
}
