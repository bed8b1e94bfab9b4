//! Outside puzzles with known answers, for tests and benchmarks.
//!
//! Most of them may not be redistributed, so they live outside the repository, in the folder that
//! `NINEFOLD_DATA` names (by default `../shared/data`). Without the folder a test says that it was
//! skipped, unless the variable is set: then it fails.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

/// One line of a table, by column name.
pub type Row = BTreeMap<String, String>;

/// Where the file `name` is, or `None` if the test should be skipped.
///
/// # Panics
/// If `NINEFOLD_DATA` is set and the file isn't there.
pub fn path(name: &str) -> Option<PathBuf> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let chosen = std::env::var_os("NINEFOLD_DATA");
    let folder = chosen.clone().unwrap_or_else(|| "../shared/data".into());
    let path = project.join(folder).join(name);
    if path.exists() {
        return Some(path);
    }
    assert!(chosen.is_none(), "NINEFOLD_DATA has no {name}");
    // Not `eprintln!`, which the test harness hides for a test that passes.
    let _ = writeln!(std::io::stderr(), "skipped: no reference data {name}");
    None
}

/// The text of the file `name`, or `None` if the test should be skipped.
pub fn text(name: &str) -> Option<String> {
    Some(std::fs::read_to_string(path(name)?).expect("reference data is readable text"))
}

/// The rows of the tab-separated file `name`, or `None` if the test should be skipped.
pub fn table(name: &str) -> Option<Vec<Row>> {
    let text = text(name)?;
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header = lines.next().expect("a table has a header");
    Some(lines.map(|line| header.clone().zip(line).collect()).collect())
}
