//! `text`: decoding and cleaning.

use ninefold_core::text::{self, Encoding, LIMIT};
use ninefold_core::{Refusal, sliding};

use crate::recorded::Transcript;

const FILES: &[&[u8]] = &[
    b"",
    b"1",
    b"1 2/3 0\r\n",
    b"\xef\xbb\xbf\xef\xbb\xbf\xc3\x9cbung",
    b"\xef\xbb\xbf\xdcbung",
    b"\xff\xfe3\0:\0B\0",
    b"\xfe\xff\x003\0:\0B",
    b"\xdc\0b\0\x1c\x20",
    b"\0\xdc\0b\x20\x1c",
    b"\xff\xfe3\0:",
    b"\xff\xfe\x3d\xd8\x00\xde\x3d\xd8a\0\x00\xde",
    b"\xff\xfea\0\x3d\xd8b",
    b"\xff\xfe\xff\xfea\0",
    b"\xff\xfe\0\x003\0\0\0",
    b"a\0\0b",
    b"a\x08b",
    b"a\x1a\x1b\x7f",
    b"PK\x03\x04\x14\0\0\0",
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
];

#[test]
fn bytes_are_decoded_as_released() {
    let mut transcript = Transcript::default();
    let quoted = |text: Result<String, Refusal>| text.map(|text| format!("{text:?}"));
    let upper_half: Vec<u8> = (0x80..=0xff).collect();
    for bytes in FILES.iter().chain([&&upper_half[..]]) {
        let question = format!("“{}”, {:?}", bytes.escape_ascii(), Encoding::of(bytes));
        transcript.note_result(question, quoted(text::decode(bytes)));
    }
    for bytes in FILES {
        for encoding in [Encoding::Utf8, Encoding::Utf16Little, Encoding::Utf16Big] {
            assert_eq!(encoding.decode(bytes), encoding.decode_all(bytes));
            let units = encoding.decode(bytes).map(|text| text.escape_default().to_string());
            transcript.note_result(format!("“{}” as {encoding:?}", bytes.escape_ascii()), units);
        }
    }
    transcript.assert_is("decode");
}

#[test]
fn only_decode_all_has_no_limit() {
    let long = vec![b' '; LIMIT + 1];
    let refusal = Refusal::new("The text is too long: the limit is 1 MB.");
    assert_eq!(text::decode(&long), Err(refusal.clone()));
    assert_eq!(Encoding::Utf8.decode(&long), Err(refusal.clone()));
    assert_eq!((text::check_length(LIMIT), text::check_length(LIMIT + 1)), (Ok(()), Err(refusal)));
    assert_eq!(Encoding::Utf8.decode_all(&long).map(|text| text.len()), Ok(LIMIT + 1));
}

#[test]
fn text_is_cleaned_as_released() {
    assert_eq!(text::plain("# mine\r\n1. “up”\r\n\r\n• left  # twice?").unwrap(), "up\nleft");
    assert!(text::words("[1,2]; (a|b) 'c'").eq(["1", "2", "a", "b", "c"]));
    assert_eq!(["abc", "é", "a b"].map(text::has_word), [true, true, false]);
    assert_eq!(["Week 2", "1 2 3"].map(|line| text::is_title(&sliding::GAME, line)), [true, false]);
    assert_eq!(text::excerpt(&"\tb".repeat(21)), " b".repeat(20) + "…");
}
