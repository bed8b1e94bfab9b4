//! Decoding for programs that use this crate. The page and the command use [`scrub`](super::scrub).

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::check_length;
use super::scrub::check_is_text;
use crate::Refusal;

/// How the bytes of a file stand for characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8 or, where that fails, Windows-1252, which older Windows programs call ANSI.
    Utf8,
    /// UTF-16 with the low byte first, as Notepad and PowerShell save it.
    Utf16Little,
    /// UTF-16 with the high byte first.
    Utf16Big,
}

impl Encoding {
    /// The encoding of a file that begins with `head`.
    pub fn of(head: &[u8]) -> Self {
        // Without a byte-order mark, the zero halves of ASCII characters give UTF-16 away.
        let zeros = |half: usize| head.chunks_exact(2).take(64).filter(|c| c[half] == 0).count();
        match head {
            [0xff, 0xfe, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] => Self::Utf16Big,
            _ if zeros(1) > 2 * zeros(0) => Self::Utf16Little,
            _ if zeros(0) > 2 * zeros(1) => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// The text that `bytes` stand for, without a byte-order mark.
    pub fn decode(self, bytes: &[u8]) -> Result<String, Refusal> {
        check_length(bytes.len())?;
        self.decode_all(bytes)
    }

    /// Like [`decode`](Self::decode), for a file that may be longer than one board.
    pub fn decode_all(self, bytes: &[u8]) -> Result<String, Refusal> {
        let pairs = &bytes[..bytes.len() / 2 * 2];
        let text = match (self, std::str::from_utf8(bytes)) {
            (Self::Utf8, Ok(text)) => text.into(),
            (Self::Utf8, Err(_)) => {
                WINDOWS_1252.decode_without_bom_handling(bytes).0.chars().map(simplified).collect()
            }
            (Self::Utf16Little, _) => UTF_16LE.decode_without_bom_handling(pairs).0,
            (Self::Utf16Big, _) => UTF_16BE.decode_without_bom_handling(pairs).0,
        };
        check_is_text(&text)?;
        Ok(text.trim_start_matches('\u{feff}').into())
    }
}

/// The text of a file, in whichever encoding it was saved.
///
/// ```
/// # use ninefold_core::text::decode;
/// assert_eq!(decode(b"\xff\xfe3\0:\0B\0")?, "3:B");
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    Encoding::of(bytes).decode(bytes)
}

/// Keeps Latin-1, and those of Windows' additions that stand around boards.
fn simplified(c: char) -> char {
    match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '\0'..='\x7f' | '\u{a0}'..='ÿ' | '•' => c,
        _ => char::REPLACEMENT_CHARACTER,
    }
}
