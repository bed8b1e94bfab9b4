//! Light Up boards as people bring them.

use ninefold_core::lightup::{CellContent, GAME, LightUp};

use crate::helpers::{assert_refused, import};

/// The position with its lights and marks, and the notices.
fn read(text: &str) -> (LightUp, String) {
    let reading = import(&GAME, text, "");
    (reading.current().unwrap().of::<LightUp>().clone(), reading.notices.join(" "))
}

/// A save file of a 3×3 board, with these records after the board's.
fn save(records: &[(&str, &str)]) -> String {
    let head = [("SAVEFILE", "Puzzles"), ("GAME", "Light Up"), ("CPARAMS", "3x3b20s4d0")];
    let all = head.iter().chain(&[("DESC", "d4d")]).chain(records);
    all.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn every_format_is_recognised() {
    for (text, board) in [
        ("5:i1g1a1c0B\r\n", "5:i1g1a1c0B"),
        (" 5: i1g\n1a1\tc0B", "5:i1g1a1c0B"),
        ("3\n:d4d", "3:d4d"),
        ("```\n3:d4d\n```", "3:d4d"),
        ("- 3:d4d  # mine", "3:d4d"),
        ("6:mnBh", "6:zaBh"),
        ("4x2:1aBe", "4x2:1aBe"),
        ("3x3b20s4d0:d4d", "3:d4d"),
        ("https://example.org/puzzles/js/lightup.html#3x3:d4d", "3:d4d"),
        ("https://example.org/lightup?id=3x3b20s4d1%3Ad4d", "3:d4d"),
        ("https://puzz.link/p?akari/6/6/nekcakbl", "6:h4g2b0g1h"),
        ("<http://pzv.jp/p.html?type=editor&lightup_edit/v:/4/2/6.j/>", "4x2:1aBe"),
        ("https://puzz.link/p?akari/3/3", "3:i"),
        ("akari/4/2/6.j", "4x2:1aBe"),
        ("pzprv3\nlightup\n2\n4\n1 # - .\n# . . .\n", "4x2:1LBaLc"),
        ("pzprv3/lightup/1/2/# ./", "2x1:La"),
        ("2 4\n1 - x -\n- - o -\n", "4x2:1aBcLa"),
        ("2 2\n- -\n- x", "2:cB"),
        ("   \n 4 \n   \n", "3:d4d"),
        ("2 2\n   \n1 1", "3:2a2c1a1"),
        ("B    \n 1   \n     \n  2  \n    L", "5:Be1j2fL"),
        ("\nB 1\nL  \n  0\n\n", "3:Ba1Ld0"),
    ] {
        let (position, notices) = read(text);
        assert_eq!((position.to_string().as_str(), notices.as_str()), (board, ""), "{text}");
    }
}

#[test]
fn a_text_that_was_made_to_fit_says_so() {
    for (text, board, notice) in [
        ("3:B", "3:Bh", "8 cells were missing"),
        ("3:Bi", "3:Bh", "1 cell was cut off"),
        ("https://puzz.link/p?akari/2/2/gz4", "2:d", "dropped"),
        ("\n 4\n\n", "3:d4d", "3×3"),
        ("Sheet 5: Light Up\n3:d4d", "3:d4d", "Sheet 5"),
        ("From https://example.org/a?b/c/d\n3:d4d", "3:d4d", "title"),
    ] {
        let (position, notices) = read(text);
        assert_eq!(position.to_string(), board, "{text}");
        assert!(notices.contains(notice), "{text}: {notices}");
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (text, cause) in [
        ("3:a5g", "Character 4 is “5”"),
        ("3:iB", "3×3 board holds 9"),
        ("3:ia", "too many cells"),
        ("0:", "1 to 128"),
        ("99999999999999999999999:a", "1 to 128"),
        ("7x7b20s4d0#630637938333825", "game ID"),
        ("https://example.org/lightup.html#7x7b20s4d0%23630637", "game ID"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "nurikabe"),
        ("https://puzz.link/p?akari/999999/999999/", "1 to 128"),
        ("https://puzz.link/p?akari/3/3/g-", "Character 2"),
        ("pzprv3\nsudoku\n1\n1\n.", "sudoku"),
        ("pzprv3\nlightup\n2\n2\n. .\n", "2 rows, but has 1"),
        ("2 2\n- -\n- 7", "row 2, column 2 is “7”"),
        ("2 2\n- -\n-", "Row 2"),
        ("B \n 5", "row 2, column 2 is “5”"),
        ("3:B\n3:d4d", "several"),
        ("3:B 3:d4d", "several"),
        ("B1\n1B\n\nB2\n2B", "several"),
        ("pzprv3\nlightup\n1\n1\n.\npzprv3\nlightup\n1\n1\n.", "several"),
        ("hello", "5:i1g1a1c0B"),
        (&save(&[("STATEPOS", "2"), ("MOVE", "L1,1")]), "“L1,1” on line 6"),
        (&save(&[("STATEPOS", "3"), ("MOVE", "L1,0")]), "cut short"),
        (&save(&[]), "STATEPOS"),
        (&save(&[]).replace("Light Up", "Untangle"), "Untangle"),
        (&save(&[]).replace("d4d", "d4"), "Line 4"),
    ] {
        assert_refused(&GAME, text, "", cause);
    }
}

#[test]
fn a_save_is_played_up_to_its_position() {
    let moves = [
        ("MOVE", "L1,0"),
        ("MOVE", "I0,0"),
        ("MOVE", "L1,0"),
        ("RESTART", "d4d"),
        ("SOLVE", "S;L1,0;L0,1;L2,1;L1,2"),
    ];
    for (at, board, marks) in [
        ("1", "3:d4d", 0),
        ("3", "3:aLb4d", 1),
        ("4", "3:d4d", 1),
        ("5", "3:d4d", 0),
        ("6", "3:aLaL4LaLa", 0),
    ] {
        let (position, _) = read(&save(&[&[("STATEPOS", at)], &moves[..]].concat()));
        assert_eq!(position.to_string(), board);
        assert_eq!(position.cells_with(CellContent::Mark).len(), marks);
    }
}
