use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Refusal, refuse};

/// How many bytes chardetng sees past the first that isn't UTF-8. A class's export may have 100 MB.
const SAMPLE: usize = 1 << 16;

/// The text of a file of any length, in whichever encoding it was saved. A binary file is refused.
///
/// ```
/// # use ninefold_core::text::decode;
/// assert_eq!(decode(b"\xff\xfe3\0:\0B\0")?, "3:B");
/// assert_eq!(decode(b"Gr\xf6\xdfe 3")?, "Größe 3");
/// assert!(decode(b"PK\x03\x04\x14\0\0\0").is_err() && decode(b"\0\0").is_err());
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let (text, ..) = encoding(bytes).decode(bytes);
    // A C program may print the NUL that ends a string, but only a binary file has several in a row.
    if text.contains("\0\0") || text.contains(|c| ('\u{1}'..='\u{6}').contains(&c)) {
        refuse!("This isn't a text file. Save it as plain text or CSV.");
    }
    Ok(text.replace('\0', ""))
}

/// The encoding that [`decode`] takes `bytes` for. The first bytes of a stream are enough to tell
/// whether it is UTF-16, which can't be divided into lines before it is decoded.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    // chardetng leaves UTF-16 out. There, every second byte of Latin text is a zero.
    let is_zero = |half| 4 * bytes.chunks_exact(2).filter(|it| it[half] == 0).count() > bytes.len();
    match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((marked, _)), _) => marked,
        _ if is_zero(1) && !is_zero(0) => UTF_16LE,
        _ if is_zero(0) && !is_zero(1) => UTF_16BE,
        (_, Ok(_)) => UTF_8,
        (_, Err(error)) => {
            let sample = &bytes[..bytes.len().min(error.valid_up_to() + SAMPLE)];
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, sample.len() == bytes.len());
            // A board has too few letters to go by. This domain makes Windows-1252 the favourite.
            detector.guess(Some(b"edu"), Utf8Detection::Deny)
        }
    }
}
