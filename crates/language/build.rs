//! Joins the English messages into one text, without the comments that are for translators.

use std::path::Path;
use std::{env, fs, io};

const ENGLISH: &str = "../../locales/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let files = fs::read_dir(ENGLISH)?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    files.sort();
    let mut messages = String::new();
    for file in files.iter().filter(|file| file.extension().is_some_and(|it| it == "ftl")) {
        for line in fs::read_to_string(file)?.lines().filter(|line| !line.starts_with('#')) {
            messages.extend([line, "\n"]);
        }
    }
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("en.ftl"), messages)
}
