//! The export that an argument stands for.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use ninefold_core::Refusal;
use ninefold_marking::{Export, File, MEGABYTES, check_size};
use walkdir::WalkDir;

use crate::decode::unreadable;
use crate::input::is_stdin;

/// Reads `source`, which is the argument with this `number`.
pub fn read(source: &str, number: usize) -> Result<Export, Refusal> {
    let path = Path::new(source);
    if source.contains("NF") && source.contains(['~', '=']) && !path.exists() {
        let name = format!("argument {number}");
        let mut export = Export::from_file(&name, source.as_bytes())?;
        export.submissions.iter_mut().for_each(|it| it.source.clone_from(&name));
        return Ok(export);
    }
    if !path.is_dir() {
        return Export::from_file(if is_stdin(path) { "stdin" } else { source }, &bytes(path)?);
    }
    Export::from_folder(source.trim_end_matches('/'), folder(path)?)
}

/// The path within `folder` and the content of each file in it.
pub fn folder(folder: &Path) -> Result<impl Iterator<Item = File>, Refusal> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries: Vec<_> =
        entries.collect::<Result<_, _>>().map_err(|error| unreadable(&error.into()))?;
    Ok(entries.into_iter().filter(|entry| entry.path().is_file()).map(move |entry| {
        let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        (within.to_string_lossy().replace('\\', "/"), bytes(entry.path()))
    }))
}

/// The content of a file, or of standard input, unless it is past the limit.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    check_size(path.metadata().map_or(0, |facts| facts.len() as usize))?;
    let reader: Box<dyn Read> = match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(fs::File::open(path).map_err(|error| unreadable(&error))?),
    };
    let (mut bytes, limit) = (Vec::new(), u64::from(MEGABYTES) << 20);
    check_size(
        reader.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?,
    )?;
    Ok(bytes)
}
