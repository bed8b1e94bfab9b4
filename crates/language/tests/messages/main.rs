//! The code, the English messages and their translations, held against each other.

mod catalog;
mod code;
mod data;
mod files;
mod translations;

/// Fails with every one of `faults`, a line each.
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
