//! Reading what a class handed in.

use std::path::Path;

use ninefold_core::{Refusal, refuse};
use ninefold_marking::{Export, ExportFile, zip};
use walkdir::WalkDir;

use super::files::{is_stdin, read_bytes, unreadable};

/// Reads the file, folder or record `source`, which is the argument with this `number`.
pub fn read(source: &str, number: usize) -> Result<Export, Refusal> {
    let path = Path::new(source);
    if source.contains("NF") && source.contains(['~', '=']) && !path.exists() {
        let name = format!("argument {number}");
        let mut export = Export::from_file(&name, source.as_bytes())?;
        export.submissions.iter_mut().for_each(|it| it.source.clone_from(&name));
        return Ok(export);
    }
    if path.is_dir() {
        return Export::from_folder(source.trim_end_matches('/'), files_in_folder(path)?);
    }
    Export::from_file(if is_stdin(path) { "stdin" } else { source }, &read_bytes(path)?)
}

/// The files in a zip or a folder.
pub fn files(export: &Path) -> Result<Vec<ExportFile>, Refusal> {
    if export.is_dir() {
        return Ok(files_in_folder(export)?.collect());
    }
    let bytes = read_bytes(export)?;
    if !bytes.starts_with(b"PK") {
        refuse!("It is neither a zip nor a folder.");
    }
    Ok(zip::Archive::open(&bytes)?.files().collect())
}

fn files_in_folder(folder: &Path) -> Result<impl Iterator<Item = ExportFile>, Refusal> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries: Vec<_> = entries.collect::<Result<_, _>>().map_err(unreadable)?;
    Ok(entries.into_iter().filter(|entry| entry.path().is_file()).map(move |entry| {
        let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        (within.to_string_lossy().replace('\\', "/"), read_bytes(entry.path()))
    }))
}
