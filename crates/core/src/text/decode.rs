use super::check_length;
use crate::{Refusal, refuse};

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
        let text: String = match (self, std::str::from_utf8(bytes)) {
            (Self::Utf8, Ok(text)) => text.into(),
            (Self::Utf8, Err(_)) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
            _ => {
                let high = usize::from(self == Self::Utf16Little);
                let unit = |pair: &[u8]| u16::from_be_bytes([pair[high], pair[1 - high]]);
                let characters = char::decode_utf16(bytes.chunks_exact(2).map(unit));
                characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
            }
        };
        if text.bytes().any(|byte| byte < b'\t') {
            refuse!("This isn't a text file. Save it as plain text or CSV.");
        }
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

/// Latin-1, and those of Windows' additions that stand around boards.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '-',
        0x80..0xa0 => char::REPLACEMENT_CHARACTER,
        _ => byte.into(),
    }
}
