//! What a file is, by its name.

use std::path::{Path, PathBuf};

/// Interpreters and compilers, and the extensions of what they take.
const LANGUAGES: [(&[&str], &[&str]); 10] = [
    (&["python", "pypy", "py"], &["py"]),
    (&["java", "javac"], &["java", "jar"]),
    (&["node"], &["js", "mjs", "cjs", "ts"]),
    (&["cc", "gcc", "clang"], &["c"]),
    (&["c++", "g++", "clang++"], &["cpp", "cc", "cxx"]),
    (&["sh", "bash"], &["sh"]),
    (&["rustc"], &["rs"]),
    (&["ruby"], &["rb"]),
    (&["perl"], &["pl"]),
    (&["runghc"], &["hs"]),
];

const REPORTS: [&str; 11] =
    ["pdf", "doc", "docx", "odt", "rtf", "pages", "html", "htm", "png", "jpg", "jpeg"];
const TEXTS: [&str; 6] = ["txt", "md", "csv", "log", "out", "xlsx"];
const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

/// Whether it has one of `extensions`, in any letter case.
pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// The extensions of what the tool `program` takes. `python3.12` is `python`.
pub fn sources_of(program: &str) -> Option<&'static [&'static str]> {
    let name = Path::new(program).file_name()?.to_str()?.trim_end_matches(".exe");
    let name = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.' || it == '-');
    LANGUAGES.iter().find(|(tools, _)| tools.contains(&name)).map(|(_, extensions)| *extensions)
}

/// Whether it is a program's text, in any language.
pub fn is_source(file: &Path) -> bool {
    has_extension(file, &["h", "hpp", "go", "ipynb"])
        || LANGUAGES.iter().any(|(_, it)| has_extension(file, it))
}

/// Whether it is only for people.
pub fn is_report(file: &Path) -> bool {
    has_extension(file, &REPORTS)
        || file.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("readme"))
}

/// Whether it is for people, or is data.
pub fn is_document(file: &Path) -> bool {
    is_report(file) || has_extension(file, &TEXTS)
}

/// Whether it holds other files.
pub fn is_archive(file: &Path) -> bool {
    has_extension(file, &ARCHIVES)
}

/// `solver.py` and 2, for `solver-2.py` or `solver (2).py`.
pub fn plain_name(file: &Path) -> Option<(PathBuf, u32)> {
    let stem = file.file_stem()?.to_str()?;
    let (plain, number) = match stem.strip_suffix(')') {
        Some(stem) => stem.rsplit_once('(')?,
        None => stem.rsplit_once('-')?,
    };
    let number = number.parse().ok().filter(|it| *it < 100 && !plain.is_empty())?;
    Some((file.with_file_name(plain.trim_end()).with_added_extension(file.extension()?), number))
}
