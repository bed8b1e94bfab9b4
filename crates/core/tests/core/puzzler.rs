//! Puzzler's rules, scores, deals and formats.

use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_core::{Params, Playthrough, Position, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::helpers::{assert_refused, import};

fn after(text: &str, rules: &str, moves: &str) -> Puzzler {
    let mut position = import(&GAME, text, &format!("rules={rules}")).start;
    position.play_all(moves).unwrap();
    position.of::<Puzzler>().clone()
}

fn deal(options: &str, seed: &str) -> Result<Option<String>, String> {
    let dealt = GAME.deal(&Params::parse(options), seed).map_err(|error| error.to_string())?;
    Ok(dealt.map(|position| position.to_string()))
}

#[test]
fn marbles_fall_and_then_close_up_by_their_rules() {
    for (board, cell, puzzler, samegame) in [
        ("ABB/CDE", "0,2", "..A/CDE", "A../CDE"),
        ("ABB/CDE", "0,1", "..A/CDE", "A../CDE"),
        ("ABC/DBE", "1,1", ".AC/.DE", "AC./DE."),
        ("ABC/DEF/GEH", "2,1", ".AC/.DF/GBH", "A.C/D.F/GBH"),
    ] {
        assert_eq!(after(board, "puzzler", cell).to_string(), puzzler);
        assert_eq!(after(board, "samegame", cell).to_string(), samegame);
    }
}

#[test]
fn only_groups_can_be_removed() {
    let mut position = import(&GAME, ".AB/BBA", "").start;
    for (word, cause) in [
        ("0,1", "alone"),
        ("0,2", "alone"),
        ("0,0", "no marble"),
        ("2,0", "off the 2×3 board"),
        ("0,3", "off the"),
        ("-1,0", "isn't a move"),
        ("1", "isn't a move"),
    ] {
        assert!(position.play(word).unwrap_err().to_string().contains(cause), "{word}");
        assert_eq!(position.to_string(), ".AB/BBA");
    }
}

#[test]
fn the_end_adds_a_bonus_or_costs_each_colour_left() {
    for (board, moves, status, score) in [
        ("AAAAABB", "0,0", Status::Playing, 9),
        ("AAAAABB", "0,0 0,6", Status::Won, 1009),
        ("AAAAB", "0,0", Status::Stuck, 4 - 1),
        ("ABABABABA", "", Status::Stuck, -9 - 4),
    ] {
        let end = after(board, "puzzler", moves);
        assert_eq!((end.status(), end.score()), (status, score), "{board}");
    }
}

#[test]
fn seeds_deal_what_they_always_did() {
    for (options, seed, board) in [
        ("", "1", "DDCDEAE/BBBDAEB/DEACAAB/ADCCEBB/EDCCCAD/CDEADBB/BBECAAD"),
        ("rules=samegame", "1", "DDADCBE/BBBDADB/DEACAAB/ADCCEEB/EDCCCAE/CDEABEB/BCECAAD"),
        ("rows=2&cols=9&colors=9", "week2", "DDEBCFGHI/GEBAACFHI"),
    ] {
        assert_eq!(deal(options, seed), Ok(Some(board.into())));
    }
}

#[test]
fn deals_that_cannot_work_are_refused() {
    for (options, cause) in [
        ("rows=1&cols=1", "too small for 2 colours"),
        ("rows=1&cols=3", "too small"),
        ("rows=4&colors=9", "takes 18 cells"),
        ("rows=31", "1 to 30"),
        ("cols=0", "1 to 30"),
        ("colors=1", "2 to 9"),
        ("colors=10", "2 to 9"),
        ("rules=chess", "samegame"),
    ] {
        assert!(deal(options, "").unwrap_err().contains(cause), "{options}");
    }
    assert!(deal("rows=2", "").unwrap().is_some(), "a small board gets fewer colours");
    assert_eq!(deal("rows=30", ""), Ok(None), "a large one is the solver's");
}

#[test]
fn boards_are_read_as_people_write_them() {
    for text in [
        "ABB/CDE",
        "abb\r\ncde\r\n",
        "aBb / Cde/",
        "011\n234",
        "A B B\nC D E",
        "A,B,B\nC,D,E",
        "\u{feff}```\nABB # top\nCDE\n```",
        "- ABB\n- CDE",
        "[\n\"ABB\",\n\"CDE\"\n]",
    ] {
        let reading = import(&GAME, text, "");
        assert_eq!((&*reading.start.to_string(), reading.notices.len()), ("ABB/CDE", 0), "{text}");
    }
    for (text, options, board) in [
        ("rgy\nygr", "", "RGY/YGR"),
        ("\t\tA\nC\tD\tE\n", "", "..A/CDE"),
        (",,,,\n,,,A,\n,C,D,E,\n,,,,", "", "..A/CDE"),
        (".,,\n,,A\nC,D,E", "", ".../..A/CDE"),
        ("ABBCDE", "rows=2", "ABB/CDE"),
        ("ABBCDE", "cols=2", "AB/BC/DE"),
        ("A/A/B", "", "A/A/B"),
    ] {
        assert_eq!(import(&GAME, text, options).start.to_string(), board);
    }
}

#[test]
fn titles_and_unsettled_marbles_get_a_notice() {
    for title in ["Puzzler", "Week 2", "level 3", "Q1", "my board", "BOARD:", "パズル"] {
        let reading = import(&GAME, &format!("{title}\nABB\nCDE"), "");
        assert_eq!(reading.start.to_string(), "ABB/CDE");
        assert!(reading.notices[0].contains(title));
    }
    let reading = import(&GAME, "AB./C..", "");
    assert_eq!(reading.start.to_string(), "..A/.CB");
    assert!(reading.notices[0].contains("at rest"));
}

#[test]
fn a_tatham_id_implies_the_samegame_rules() {
    for text in ["3x2c3s2:1,2,2,3,1,1", "https://example.org/samegame.html#3x2c3s2r:1,2,2,3,1,1"] {
        let reading = import(&GAME, text, "");
        assert_eq!(reading.start.to_params().to_string(), "board=ABB%2FCAA&rules=samegame");
        assert!(reading.notices[0].contains("samegame"));
    }
    assert_eq!(import(&GAME, "2x2c3s2:1,0,2,3", "").start.to_string(), "A./BC");
    assert_eq!(import(&GAME, "2x1:1,1", "rules=puzzler").start.options(), Params::new());
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, cause) in [
        ("ABB/CD", "Row 2 has length 2"),
        ("ABB//CDE", "Row 2 has length 0"),
        ("A?B\nCDE", "“?” in row 1, column 2"),
        ("AB1\nCDE", "“1” in row 1, column 3"),
        ("ABB/CÉE", "“É” in row 2, column 2"),
        ("hello there", "isn't a row"),
        ("ABB CDE", "isn't a row"),
        ("ABCDE/FGHIJ", "at most 9 colours"),
        (&"A".repeat(31), "1×31"),
        (&"A\n".repeat(31), "31×1"),
        ("AAB/ABB\nBBA/BAA\n", "--lines"),
        ("AAB/ABB\nBBA", "--lines"),
        ("AB\nBA\n\nAA\nBB", "--lines"),
        ("3x2c3s2:1,2,2", "6 cells, but there are 3"),
        ("2x1c3s2:1,x", "Number 2"),
        ("4000000000x4000000000c3s2:1", "1 to 30"),
        ("5x5c3s2#123", "game ID"),
        ("[]", "no board"),
        ("", "empty"),
    ] {
        assert_refused(&GAME, text, "", cause);
    }
    assert_refused(&GAME, "ABBCD", "rows=2", "there are 5");
}

#[test]
fn the_highest_score_that_reads_can_be_played_on_and_saved() {
    assert_refused(&GAME, "AAA/BBC", "earned=999965", "0 to 999964");
    let mut position = import(&GAME, "AAA/BBC", "earned=999964").start;
    position.play("0,0").unwrap();
    assert_eq!(GAME.restore(&position.to_params()).unwrap().of::<Puzzler>().earned(), 999_965);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn every_position_survives_text_saves_and_undo(
        rows in 1..=8usize,
        cols in 4..=8usize,
        rules in "puzzler|samegame",
        seed in "[a-z]{4}",
        clicks in prop::collection::vec((0..8, 0..8), 0..80),
    ) {
        let options = Params::new().with("rows", rows).with("cols", cols).with("rules", rules);
        let start = GAME.deal(&options, &seed).unwrap().unwrap();
        let mut play = Playthrough::new(&GAME, start.clone());
        for (row, col) in clicks {
            if play.play(&format!("{row},{col}")).is_ok() {
                let now = play.current();
                let restored = GAME.restore(&now.to_params()).unwrap();
                prop_assert_eq!(restored.of::<Puzzler>(), now.of::<Puzzler>());
            }
        }
        let end = play.current().clone();
        for format in GAME.formats() {
            let options = options.clone().and(&end.options());
            let again = GAME.import(&GAME.write(format, &*end).unwrap(), &options).unwrap().start;
            prop_assert_eq!(again.of::<Puzzler>(), end.of::<Puzzler>());
        }
        while play.undo() {}
        prop_assert_eq!(play.current().of::<Puzzler>(), start.of::<Puzzler>());
        let mut loaded = Playthrough::from_params(&play.to_params()).unwrap();
        while loaded.redo() {}
        prop_assert_eq!(loaded.current().of::<Puzzler>(), end.of::<Puzzler>());
    }

    #[test]
    fn whatever_is_read_can_be_read_again(text in "[ABzé019.,;:x/ \t\n#-]{0,12}") {
        if let Ok(reading) = GAME.import(&text, &Params::new()) {
            let again = GAME.restore(&reading.start.to_params()).unwrap();
            prop_assert_eq!(again.of::<Puzzler>(), reading.start.of::<Puzzler>());
        }
    }
}
