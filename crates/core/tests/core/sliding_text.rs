//! Sliding boards and answers as people write them, which also tests what all games' readers share.

use ninefold_core::sliding::{GAME, SlidingAnswer, read_answer};
use ninefold_core::text::LIMIT;

use crate::helpers::{assert_refused, given, import, sliding_puzzle};

const BOARD: &str = "2 8 7/5 3 4/6 1 0";

#[track_caller]
fn assert_reads(board: &str, texts: &[&str]) {
    for text in texts {
        let reading = import(&GAME, text, "");
        assert_eq!(reading.start.to_string(), board, "{text:?}");
        assert_eq!(reading.notices, [""; 0], "{text:?}");
    }
}

fn answer(board: &str, text: &str) -> Result<SlidingAnswer, String> {
    given(read_answer(&sliding_puzzle(board), text)).map(|(answer, _)| answer)
}

#[test]
fn every_form_is_read() {
    assert_reads(
        BOARD,
        &[
            BOARD,
            "2 8 7\n5 3 4\n6 1 _",
            "2,8,7 / 5,3,4 / 6,1,x",
            "  [2][8][7] \n[5][3][4]\n[6][1][0]\n  Number of moves is 12\n",
            "[2][8][7]\n[5][3][4]\n[6][1][ ]",
            "3\n 2  8  7\n 5  3  4\n 6  1  0\n\n",
            "# solvable\n3#size\n2 8 7 # top\n5 3 4\n6 1 0",
            "3 2 8 7 5 3 4 6 1 0",
            "3 3\n2 8 7\n5 3 4\n6 1 0",
            "3x3\n2 8 7 5 3 4 6 1 0",
            "(2,8,7,5,3,4,6,1,0)",
            "[2, 8, 7, 5, 3,\n 4, 6, 1, 0]",
            "2\n8\n7\n5\n3\n4\n6\n1\n0",
            "287534610",
            "287/534/61.",
            "287 534 610",
            "3\n287\n534\n610",
            "start = [[2, 8, 7], [5, 3, 4], [6, 1, None]]",
            "[\n [\n  2,\n  8,\n  7\n ],\n [5,3,4],\n [6,1,0]\n]",
            "[2 8 7; 5 3 4; 6 1 0]",
            "| 2 | 8 | 7 |\n|---|---|---|\n| 5 | 3 | 4 |\n| 6 | 1 |   |",
            "3x3:2,8,7,5,3,4,6,1,0",
            "https://example.org/fifteen.html#3x3%3A2,8,7,5,3,4,6,1,0",
        ],
    );
    assert_reads("4 1 2/5 0 3", &["3x2:4,1,2,5,0,3", "2 3\n4 1 2\n5 0 3", "[[4,1,2],[5,0,3]]"]);
    assert_reads("3 2/1 4/5 6/7 0", &["3 2\n1 4\n5 6\n7 0"]);
    assert_reads("1 2 3 0/4 5 6 7", &["1 2 3 0\n4 5 6 7"]);
}

#[test]
fn what_surrounds_a_board_does_not_matter() {
    assert_reads(
        BOARD,
        &[
            "\u{feff}2\u{a0}8\u{a0}7\r\n5 3 4\r6 1 0\r\n",
            "“2 8 7/5 3 4/6 1 0”",
            "'2 8 7\n5 3 4\n6 1 0'",
            "```text\n2 8 7\n5 3 4\n6 1 0\n```",
            "```2 8 7/5 3 4/6 1 0```",
            "2 8 7\n\n5 3 4\n\n6 1 0",
            "• 2 8 7\n• 5 3 4\n• 6 1 0",
            "- 2 8 7\n- 5 3 4\n- 6 1 0",
            "* 2 8 7/5 3 4/6 1 0",
            "sep=;\n2;8;7\n5;3;4\n6;1;0",
            "1. 2 8 7\n2. 5 3 4\n3. 6 1 0",
            "２ ８ ７／５ ３ ４／６ １ ０",
        ],
    );
}

#[test]
fn a_dash_or_an_empty_cell_can_be_the_gap() {
    assert_reads(
        "0 1 2/3 4 5/6 7 8",
        &[
            "- 1 2/3 4 5/6 7 8",
            "* 1 2\n3 4 5\n6 7 8",
            "\t1\t2\n3\t4\t5\n6\t7\t8\n",
            ",,1,2,\n,3,4,5,\n,6,7,8,\n,,,,",
            "\"\";\"1\";\"2\"\n\"3\";\"4\";\"5\"\n\"6\";\"7\";\"8\"",
            "3,,\n,1,2\n3,4,5\n6,7,8",
            ",1,2,3,4,5,6,7,8",
        ],
    );
    assert_reads(BOARD, &["2\t8\t7\n5\t3\t4\n6\t1\t\n", "2,8,7,\n5,3,4,\n6,1,0,"]);
    let trimmed = import(&GAME, "2\t8\t7\n5\t3\t4\n6\t1", "");
    assert_eq!((trimmed.start.to_string().as_str(), trimmed.notices.len()), (BOARD, 1));
}

#[test]
fn a_title_is_skipped_with_a_notice() {
    for title in
        ["Week 2 board", "Q1", "Size 3 x 3", "8-puzzle", "Übung 3", "Exported 2024-01-31 12:00"]
    {
        let reading = import(&GAME, &format!("{title};;\n;;\n2;8;7\n5;3;4\n6;1;\n"), "");
        assert_eq!(reading.start.to_string(), BOARD);
        assert_eq!(reading.notices, [format!("Skipped the title “{title}”.")]);
    }
}

#[test]
fn rows_and_cols_shape_a_flat_list() {
    for options in ["rows=2", "cols=3", "rows=2&cols=3"] {
        assert_eq!(import(&GAME, "4 1 2 5 0 3", options).start.to_string(), "4 1 2/5 0 3");
    }
    assert_eq!(import(&GAME, BOARD, "rows=4").notices.len(), 1);
}

#[test]
fn several_boards_never_run_together() {
    for text in [
        "1 2/3 0\n1 2/0 3",
        "123456708\n123456780",
        "2\n1 2\n3 0\n\n2\n1 2\n0 3",
        "1 2\n3 0\n1 2\n0 3",
        "First\n1 2\n3 0\n\nSecond\n1 2\n0 3",
        "2x2:1,2,3,0\n2x2:1,2,0,3",
        "1 2/3 0\n1 1/0 3\n1 2/0 3",
    ] {
        assert_refused(&GAME, text, "", "--lines");
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    assert_refused(&GAME, "1 2 3/4 5 5/7 8 0", "", "5 appears twice and 6 is missing");
    assert_refused(&GAME, "1 2/3 4 5/6 7 0", "", "row 1 has 2");
    assert_refused(&GAME, "1 2 e\n4 5 6\n7 8 0", "", "“e” in row 1");
    assert_refused(&GAME, "NaN,8,7\n5,3,4\n6,1,0", "", "“NaN” in row 1");
    assert_refused(&GAME, "#REF!,8,7\n5,3,4\n2,1,0", "", "“#REF!” in row 1");
    assert_refused(&GAME, "two 8 7\n5 3 4\n6 1 0", "", "“two” in row 1");
    assert_refused(&GAME, "two eight 7\n5 3 4\n6 1 0", "", "“two eight 7” was taken for a title");
    assert_refused(&GAME, "1 2 3 4 5 6 7 8", "", "no gap");
    assert_refused(&GAME, "1 2 3 4 5 0", "", "6 numbers make no square");
    assert_refused(&GAME, "4x4#12345", "", "game ID");
    assert_refused(&GAME, " \n# nothing\n", "", "empty");
    for huge in ["99999999\n1 2 3", "99999999999999999999\n1 2", "99x99:1", &"1 ".repeat(9999)] {
        assert_refused(&GAME, huge, "", "16");
    }
    assert_refused(&GAME, &" ".repeat(LIMIT + 1), "", "1 MB");
    assert_refused(&GAME, &"1\n".repeat(80_001), "", "80,000 lines");
    assert_reads(BOARD, &[&("\n".repeat(LIMIT - BOARD.len()) + BOARD)]);
}

#[test]
fn answers_are_read_in_every_notation() {
    let [tiles, by_tile, by_gap] =
        ["tile numbers", "the way the tile goes", "the way the gap goes"];
    for (text, notation) in [
        ("4 7 8", tiles),
        ("478", tiles),
        ("Solution in 3 moves: [4, 7, 8]", tiles),
        ("1. 4\n2. 7\n3. 8", tiles),
        ("U L L", by_tile),
        ("UL2", by_tile),
        ("↑←←", by_tile),
        ("drr", by_gap),
        ("['Down', 'Right', 'Right']", by_gap),
        ("down -> right -> right", by_gap),
    ] {
        let (answer, how) = given(read_answer(&sliding_puzzle("1 2 3/0 5 6/4 7 8"), text)).unwrap();
        assert_eq!((how, answer.solves), (notation, true), "{text}");
        assert_eq!(answer.tiles, [4, 7, 8], "{text}");
    }
}

#[test]
fn a_wrong_answer_is_played_up_to_its_fault() {
    let wrong = answer("1 2 3/0 5 6/4 7 8", "4 8 7").unwrap();
    assert_eq!((wrong.tiles, wrong.length, wrong.solves), (vec![4], 3, false));
    assert_eq!(wrong.illegal.unwrap().to_string(), "Tile 8 isn't beside the gap.");
    let overshot = answer("1 2 3/0 5 6/4 7 8", "DRRR").unwrap();
    assert_eq!(overshot.illegal.unwrap().to_string(), "The gap can't go right.");
    assert!(answer("1 2/3 0", "").unwrap().solves);
    assert!(answer(BOARD, "U sideways").unwrap_err().contains("“sideways”"));
    assert!(answer(BOARD, "U 4 L 5 6").unwrap_err().contains("mixes"));
    assert!(answer(BOARD, "U999999999").unwrap_err().contains("limit"));
}
