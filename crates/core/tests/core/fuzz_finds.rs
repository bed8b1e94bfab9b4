//! The fuzz targets' checks, on their seeds and on what fuzzing has found.

#[path = "../../../../fuzz/src/lib.rs"]
mod checks;

use ninefold_core::{GameState, Record, Save};

/// The inputs of a file of seeds: one a line, with the escapes of `printf %b`.
fn inputs(text: &str) -> impl Iterator<Item = Vec<u8>> {
    text.lines().map(|line| {
        let mut parts = line.split('\\');
        let mut bytes: Vec<u8> = parts.next().unwrap().into();
        for part in parts {
            let (byte, rest) = match part.split_at(1) {
                ("n", rest) => (b'\n', rest),
                ("r", rest) => (b'\r', rest),
                ("t", rest) => (b'\t', rest),
                ("x", rest) => (u8::from_str_radix(&rest[..2], 16).unwrap(), &rest[2..]),
                _ => panic!("unknown escape in {line}"),
            };
            bytes.push(byte);
            bytes.extend(rest.bytes());
        }
        bytes
    })
}

fn check_seeds(target: &str, check: impl Fn(&[u8])) {
    let path = format!("{}/../../fuzz/seeds/{target}.txt", env!("CARGO_MANIFEST_DIR"));
    for input in inputs(&std::fs::read_to_string(path).unwrap()) {
        println!("{target}: {}", input.escape_ascii());
        // Texts that were cut short are the commonest damage.
        (0..=input.len()).for_each(|length| check(&input[..length]));
    }
}

#[test]
fn the_seeds_pass_wherever_they_are_cut() {
    for game in ninefold_core::GAMES {
        check_seeds(game.name, |data| checks::board(game.name, data));
    }
    check_seeds("link", checks::link);
    check_seeds("save", checks::save);
    check_seeds("record", checks::record);
}

#[test]
fn the_record_target_gets_past_the_checksum() {
    assert!(Record::parse(&checks::sealed("NF1~game=sliding~board=1+2%2F3+0")).is_ok());
}

/// A count that is played past its limit would make the next save unreadable.
#[test]
fn counts_at_their_limit_can_be_played_on_and_saved() {
    for game in ["laundry", "grades"] {
        for counts in ["incorrect=1000000000", "done=1000000000&correct=1000000000"] {
            let moves = "A B C D whites darks colors";
            checks::board(game, format!("endless:12345\x01{counts}\x01{moves}").as_bytes());
        }
    }
    for earned in [999_999, 1_000_000] {
        checks::board("puzzler", format!("AAAA/BBCC\x01earned={earned}\x010,0").as_bytes());
    }
    let start = "board=1+2/0+3";
    let steps = "3;".repeat(200);
    let round = format!("game=sliding&start={start}&puzzle={start}&done={steps}&undone=");
    let round = GameState::from_text(&format!("{round}&assisted=0&folded=1000000000")).unwrap();
    assert!(Save::from_text(&Save::text_within(&round, 300).unwrap()).is_ok());
}
