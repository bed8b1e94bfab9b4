//! Reading a file line by line, as it arrives.

use std::io::{BufRead, BufReader, Bytes, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold_core::Refusal;
use ninefold_core::text::{LIMIT, check_length, decode, encoding};

use super::files::{Reader, unreadable};

/// The lines of a file, of which no more than the limit is ever held.
pub struct Lines {
    /// The file, until reading it fails.
    bytes: Option<Bytes<BufReader<Reader>>>,
    /// Whether the last line ended in a carriage return, which a line feed may follow.
    is_after_return: bool,
    /// Whether the line that is being read was refused for its length.
    is_refused: bool,
}

impl Lines {
    pub fn new(reader: Reader) -> Self {
        let mut reader = BufReader::new(reader);
        // Only UTF-16 must be decoded before its line ends can be found.
        let encoding = reader.fill_buf().ok().map(encoding);
        let utf16 = encoding.filter(|it| [UTF_16LE, UTF_16BE].contains(it));
        let decoded: Reader =
            Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(reader));
        let bytes = Some(BufReader::new(decoded).bytes());
        Self { bytes, is_after_return: false, is_refused: false }
    }
}

impl Iterator for Lines {
    type Item = Result<String, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        while line.len() <= LIMIT {
            let byte = match self.bytes.as_mut()?.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => {
                    self.bytes = None;
                    return Some(Err(unreadable(error)));
                }
                None if line.is_empty() => return None,
                None => break,
            };
            if byte == b'\r' || byte == b'\n' {
                let is_pair = byte == b'\n' && self.is_after_return && line.is_empty();
                self.is_after_return = byte == b'\r';
                if !is_pair && !self.is_refused {
                    break;
                }
                self.is_refused = false;
            } else if !self.is_refused {
                line.push(byte);
            }
        }
        self.is_refused = line.len() > LIMIT;
        Some(check_length(line.len()).and_then(|()| decode(&line)))
    }
}
