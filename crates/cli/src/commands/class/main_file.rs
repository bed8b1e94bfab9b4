//! Which of a student's source files starts the program.

use std::fs;
use std::path::{Path, PathBuf};

/// Of more source files than this, none is taken for the program by what the others import.
const MAX_COMPARED: usize = 50;

/// The one of several source files that starts the program: it is called `main`, has such a
/// function, or is used by no other.
pub fn main_file<'a>(folder: &Path, candidates: &[&'a PathBuf]) -> Option<&'a PathBuf> {
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let only = |keep: &dyn Fn(&PathBuf) -> bool| match Vec::from_iter(
        candidates.iter().filter(|it| keep(it)),
    )[..]
    {
        [&only] => Some(only),
        _ => None,
    };
    let text = |file: &Path| {
        String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
    };
    // A test uses the program, and isn't it.
    let is_test = |file: &PathBuf| {
        stem(file).to_lowercase().split('_').any(|it| it == "test" || it == "tests")
    };
    let is_used = |file: &PathBuf| {
        let name = stem(file);
        candidates.iter().filter(|it| **it != file && !is_test(it)).any(|other| {
            let text = text(other);
            let imports = text.lines().filter(|line| {
                ["import ", "require", "source "].iter().any(|it| line.contains(it))
            });
            imports
                .flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'))
                .any(|word| word == name)
        })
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
