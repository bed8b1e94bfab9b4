//! Files that weren't saved as UTF-8.

use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use ninefold_core::text::{LIMIT, decode, plain};
use ninefold_core::{Game, ImportedBoard, Params, Record, Refusal, lightup};

/// `text` in every encoding that can hold it, with Windows' line ends.
fn saved(text: &str) -> Vec<Vec<u8>> {
    let text = text.replace('\n', "\r\n");
    let mut files = Vec::new();
    for text in [text.clone(), format!("\u{feff}{text}")] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into_bytes());
    }
    if let (bytes, _, false) = WINDOWS_1252.encode(&text) {
        files.push(bytes.into());
    }
    files
}

fn read(game: &str, bytes: &[u8]) -> Result<ImportedBoard, Refusal> {
    Game::named(game)?.import(&decode(bytes)?, &Params::new())
}

#[test]
fn boards_read_the_same_in_every_encoding() {
    for (game, text, board) in [
        ("sliding", "1 2\n3 0\n", "1 2/3 0"),
        ("sliding", "1\u{a0}2\n3\u{a0}0", "1 2/3 0"),
        ("sliding", "“1 2/3 –”", "1 2/3 0"),
        ("sliding", "• 1 2\n• — 3", "1 2/0 3"),
        ("sliding", "– 1\u{a0}2\n– 3\u{a0}0", "1 2/3 0"),
        ("sliding", "1\u{202f}2/3\u{200b} 0", "1 2/3 0"),
        ("sliding", "2×2\n1 ×\n3 2", "1 0/3 2"),
        ("sliding", "3×2:4,1,2,5,0,3", "4 1 2/5 0 3"),
        ("sliding", "Été 2\n1;2\n3;\n", "1 2/3 0"),
        ("sliding", "Größe 2×2 – “leicht”\n1\u{a0}2/3\u{a0}0 # für Zoë", "1 2/3 0"),
        ("puzzler", "Übung 3\nABB\nCDE", "ABB/CDE"),
        ("puzzler", "A\u{a0}B\u{a0}B\nC\u{a0}D\u{a0}E", "ABB/CDE"),
        ("puzzler", "«abb/cde»", "ABB/CDE"),
        ("lightup", "“4×3:d4da”", "4x3:d4g"),
        ("lightup", "\u{a0}\u{a0}\u{a0}\n\u{a0}4\u{a0}\n\u{a0}\u{a0}\u{a0}", "3:d4d"),
        ("lightup", "2 2\n– 1\n– x", "2:a1aB"),
        ("lightup", "2 2\n- 1\n- ×", "2:a1aB"),
        (
            "pieces",
            "A1A1A1A1\u{a0}A2A2A2A2 • B1B1B1B1 B2B2B2B2",
            "A1A1A1A1 A2A2A2A2/B1B1B1B1 B2B2B2B2",
        ),
        ("grades", "Été 2\n62\u{a0}90\n79", "62/90/79"),
        ("laundry", "第二周\n• 0, 0, 0\n• 250, 240, 231", "0,0,0/250,240,231"),
    ] {
        for bytes in saved(text) {
            let read = read(game, &bytes).map(|reading| reading.start.to_string());
            assert_eq!(read.as_deref(), Ok(board), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn other_alphabets_read_as_utf_16_with_its_mark() {
    let text = "\u{feff}Задача 2\n1 2\n3 0";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read("sliding", &bytes).unwrap().start.to_string(), "1 2/3 0");
}

#[test]
fn a_faulty_board_is_refused_in_every_encoding() {
    for (game, text, cause) in [
        ("sliding", "1\u{a0}1/3\u{a0}0", "1 appears twice"),
        ("sliding", "1\u{a0}2/3 0\n1\u{a0}2/0 3", "several boards"),
        ("puzzler", "ABB\nCé", "ow 2"),
    ] {
        for bytes in saved(text) {
            let refusal = read(game, &bytes).err().expect(text).to_string();
            assert!(refusal.contains(cause), "{}: {refusal}", bytes.escape_ascii());
        }
    }
}

#[test]
fn answers_and_records_read_the_same_in_every_encoding() {
    for bytes in saved("# für Zoë\n“up\u{a0}left”\n4\u{a0}7") {
        assert_eq!(plain(&decode(&bytes).unwrap()).unwrap(), "up left\n4 7");
    }
    let record = "NF1~game=sliding~student=ada~board=1+2%2F0+3~moves=3~help=0~5e1c04";
    for name in ["Zoë", "Jürgen Weiß"] {
        for bytes in saved(&format!("Name,Answer\n{name},“{record}”\n{name},\u{a0}{record}\n"))
        {
            assert_eq!(Record::find_all(&decode(&bytes).unwrap()), [record; 2], "{name}");
        }
    }
}

#[test]
fn a_dash_from_a_word_processor_is_a_minus() {
    let puzzle = "2:d".parse().unwrap();
    let answer = |bytes| {
        crate::helpers::given(lightup::read_answer(&puzzle, &decode(bytes).unwrap())).map(|it| it.0)
    };
    assert_eq!(answer(b"v 1 \x962 \x963 4 0"), Ok(vec![0, 3]));
    assert_eq!(answer(b"\x931\xa0-2 -3\xa04\x94"), Ok(vec![0, 3]));
}

#[test]
fn a_binary_file_is_refused() {
    for bytes in [
        &b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0"[..],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01",
        b"\x01\0\x02\0\x03\0",
        b"1 2\0\0/3 0",
        b"1 2/3 0\x02",
    ] {
        let refusal = decode(bytes).unwrap_err().to_string();
        assert!(refusal.starts_with("This isn't a text file."), "{}", bytes.escape_ascii());
    }
}

#[test]
fn decoding_has_no_limit() {
    assert_eq!(decode(&b"a\0".repeat(LIMIT + 1)).unwrap().len(), LIMIT + 1);
}

#[test]
fn the_nul_that_ends_a_c_string_is_dropped() {
    assert_eq!(decode(b"7 8\0\n").unwrap(), "7 8\n");
}

#[test]
fn a_few_words_are_enough_to_recognise_another_alphabet() {
    for (encoding, text) in [
        (WINDOWS_1251, "Домашнее задание на вторую неделю\n1 2/3 0"),
        (SHIFT_JIS, "第二週のパズルの宿題です\n1 2/3 0"),
    ] {
        assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
    }
}
