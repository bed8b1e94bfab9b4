//! Reading a whole file, within a limit. The path `-` stands for standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ninefold_core::{Refusal, text};
use ninefold_marking::{MAX_MEGABYTES, check_size};

pub type Reader = Box<dyn Read + Send>;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn open(path: &Path) -> Result<Reader, Refusal> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(unreadable)?))
}

/// The text of one board or answer.
pub fn read_text(reader: Reader) -> Result<String, Refusal> {
    let bytes = read_past(text::LIMIT as u64, reader)?;
    text::check_length(bytes.len())?;
    text::decode(&bytes)
}

/// The content of a file that may be as large as an export.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    check_size(path.metadata().map_or(0, |metadata| metadata.len() as usize))?;
    let bytes = read_past(u64::from(MAX_MEGABYTES) << 20, open(path)?)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

/// Stops one byte past `limit`, which is enough to tell that there are too many.
fn read_past(limit: u64, reader: Reader) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

pub fn unreadable(error: impl Into<io::Error>) -> Refusal {
    Refusal::new(format!("It can't be read: {}.", error.into()))
}
