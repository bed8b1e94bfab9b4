//! Reading folders in a fixed order, so that the same sources always give the same release.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

/// The paths in `folder`, sorted.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

/// The name and bytes of each file in `folder`, sorted by name.
pub fn read(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for path in list(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        files.push((name, fs::read(path)?));
    }
    Ok(files)
}

/// The texts of the files at `paths`, one after another.
pub fn join(paths: impl IntoIterator<Item = PathBuf>) -> Result<String> {
    let mut joined = String::new();
    for path in paths {
        joined += &fs::read_to_string(&path).map_err(|why| format!("{}: {why}", path.display()))?;
    }
    Ok(joined)
}
