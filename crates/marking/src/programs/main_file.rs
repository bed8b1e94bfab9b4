//! Which of a student's source files starts the program.

use std::path::{Path, PathBuf};

/// Of more source files than this, none is taken for the program by what the others import.
const MAX_COMPARED: usize = 50;

/// The one of several source files that starts the program: it is called `main`, has such a
/// function, or is used by no other. `text` reads one.
pub fn main_file<'a>(
    candidates: &[&'a PathBuf],
    text: impl Fn(&Path) -> String,
) -> Option<&'a PathBuf> {
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let only = |keep: &dyn Fn(&PathBuf) -> bool| match Vec::from_iter(
        candidates.iter().filter(|it| keep(it)),
    )[..]
    {
        [&only] => Some(only),
        _ => None,
    };
    // A test uses the program, and isn't it.
    let is_test = |file: &PathBuf| {
        stem(file).to_lowercase().split('_').any(|it| it == "test" || it == "tests")
    };
    let is_used = |file: &PathBuf| {
        let mut others = candidates.iter().filter(|it| **it != file && !is_test(it));
        others.any(|other| imports(&text(other), file))
    };
    only(&|_| true)
        .or_else(|| only(&|file| stem(file).trim_matches('_').eq_ignore_ascii_case("main")))
        .or_else(|| {
            only(&|file| ["void main(", "int main("].iter().any(|it| text(file).contains(it)))
        })
        .or_else(|| {
            only(&|file| {
                candidates.len() <= MAX_COMPARED
                    && !is_test(file)
                    && stem(file) != "__init__"
                    && !is_used(file)
            })
        })
}

/// Whether the `source` of one file seems to import the `other`.
pub(super) fn imports(source: &str, other: &Path) -> bool {
    let is_import =
        |line: &&str| ["import ", "require", "source "].iter().any(|it| line.contains(it));
    let lines = source.lines().filter(is_import);
    let mut words =
        lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.any(|word| other.file_stem().is_some_and(|name| name == word))
}
