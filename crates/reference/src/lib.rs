//! Outside puzzles with known answers, for tests and benchmarks.
//!
//! Most of them may not be redistributed, so they live outside the repository, in the folder that
//! `NINEFOLD_DATA` names (by default `../shared/data`).
//!
//! | The folder | A test that needs it |
//! |---|---|
//! | is there | runs, and fails if one of its files is missing |
//! | is absent | shows as ignored, with the reason |
//! | is absent, but `NINEFOLD_DATA` names it | fails |
//!
//! That is decided each time the tests run, which `#[ignore]` can't do. So such tests are plain
//! functions, in a test target that has `harness = false` and lists them in [`main!`].

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};

/// One line of a table, by column name.
pub type Row = BTreeMap<String, String>;

const VARIABLE: &str = "NINEFOLD_DATA";
const DEFAULT_FOLDER: &str = "../shared/data";

fn folder() -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    project.join(std::env::var_os(VARIABLE).unwrap_or_else(|| DEFAULT_FOLDER.into()))
}

/// Why work that needs the data should be left out, or `None` if it should be done.
fn why_absent() -> Option<String> {
    if std::env::var_os(VARIABLE).is_some() || folder().is_dir() {
        return None;
    }
    Some(format!("no reference data in {DEFAULT_FOLDER}, and {VARIABLE} isn't set"))
}

/// The text of the file `name`.
///
/// # Panics
/// If it can't be read.
pub fn text(name: &str) -> String {
    let path = folder().join(name);
    std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{} can't be read: {error}", path.display()))
}

/// The rows of the tab-separated file `name`, below its header.
///
/// # Panics
/// If it can't be read, has no rows, or has a row of another length than the header.
pub fn table(name: &str) -> Vec<Row> {
    let text = text(name);
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(text.as_bytes());
    let rows: Result<Vec<Row>, _> = reader.deserialize().collect();
    let rows = rows.unwrap_or_else(|error| panic!("{name} isn't a table: {error}"));
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

/// The rows of `name` for a benchmark. Without the data it says so, and gives `None`.
pub fn table_to_measure(name: &str) -> Option<Vec<Row>> {
    if let Some(reason) = why_absent() {
        println!("{name} isn't measured: {reason}");
        return None;
    }
    Some(table(name))
}

/// Runs named tests as `cargo test` does, but reports them as ignored where the data is absent.
pub fn run(tests: &[(&str, fn())]) -> ExitCode {
    let trials = tests.iter().map(|&(name, test)| {
        Trial::ignorable_test(name, move || match why_absent() {
            Some(reason) => Ok(Completion::ignored_with(reason)),
            None => {
                test();
                Ok(Completion::Completed)
            }
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// Defines a `main` that [`run`]s these functions as tests. One that is left out is dead code,
/// which the compiler points out.
#[macro_export]
macro_rules! main {
    ($($test:path),+ $(,)?) => {
        fn main() -> std::process::ExitCode {
            $crate::run(&[$((stringify!($test), $test)),+])
        }
    };
}
