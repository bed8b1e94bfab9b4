//! Reading what a class handed in.

use std::path::{Path, PathBuf};

use ninefold_core::{Refusal, refuse, text};
use ninefold_marking::Export;
use ninefold_marking::zip::{Archive, is_zip};
use walkdir::WalkDir;

use super::files::{is_stdin, read_bytes, unreadable};

/// What a record that is given as an argument is called, before its number.
const ARGUMENT: &str = "argument ";

/// Reads the file, folder or record `source`, which is the argument with this `number`.
pub fn read(source: &str, number: usize) -> Result<Export, Refusal> {
    let path = Path::new(source);
    if source.contains("NF") && source.contains(['~', '=']) && !path.exists() {
        return Export::from_file(&format!("{ARGUMENT}{number}"), source.as_bytes());
    }
    if path.is_dir() {
        let files = ClassFiles::open(path)?;
        return Export::from_folder(source.trim_end_matches('/'), files.paths(), |at| {
            files.read(at)
        });
    }
    Export::from_file(if is_stdin(path) { "stdin" } else { source }, &read_bytes(path)?)
}

/// Takes the line's number off a `source` that is an argument, which has only one line.
pub fn name_argument(source: &mut String) {
    if let Some(name) = source.strip_suffix(":1").filter(|it| it.starts_with(ARGUMENT)) {
        source.truncate(name.len());
    }
}

/// The files in a zip or a folder. Each is read only when it is asked for.
pub enum ClassFiles {
    Zip(Archive<Vec<u8>>),
    Folder { paths: Vec<String>, files: Vec<PathBuf> },
}

impl ClassFiles {
    pub fn open(export: &Path) -> Result<Self, Refusal> {
        if !export.is_dir() {
            let bytes = read_bytes(export)?;
            if !is_zip(&bytes) {
                refuse!("It is neither a zip nor a folder.");
            }
            return Ok(Self::Zip(Archive::open(bytes)?));
        }
        let (mut paths, mut files) = (Vec::new(), Vec::new());
        for entry in WalkDir::new(export).sort_by_file_name() {
            let file = entry.map_err(unreadable)?.into_path();
            if file.is_file() {
                let within = file.strip_prefix(export).unwrap_or(&file);
                paths.push(text::decode(within.as_os_str().as_encoded_bytes())?.replace('\\', "/"));
                files.push(file);
            }
        }
        Ok(Self::Folder { paths, files })
    }

    /// The path of each file within it.
    pub fn paths(&self) -> &[String] {
        match self {
            Self::Zip(archive) => archive.paths(),
            Self::Folder { paths, .. } => paths,
        }
    }

    /// The content of the file that is `at` that place among the paths.
    pub fn read(&self, at: usize) -> Result<Vec<u8>, Refusal> {
        match self {
            Self::Zip(archive) => archive.unpack(at),
            Self::Folder { files, .. } => read_bytes(&files[at]),
        }
    }
}
