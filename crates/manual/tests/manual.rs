//! The project's own manual, and small ones with faults.

use std::fs;
use std::path::{Path, PathBuf};

use ninefold_manual::Manual;

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The manual of a project that has only `files`.
fn manual_of(name: &str, files: &[(&str, &str)]) -> Manual {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    for (path, text) in files {
        let path = project.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    Manual::render(&project)
}

#[test]
fn every_link_in_the_docs_works() {
    assert_eq!(Manual::render(&project()).broken_links, [""; 0]);
}

#[test]
fn the_index_lists_every_doc() {
    let index = fs::read_to_string(project().join("docs/README.md")).unwrap();
    for folder in ["", "games/", "solvers/"] {
        for entry in fs::read_dir(project().join("docs").join(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if name.ends_with(".md") && name != "README.md" {
                assert!(index.contains(&format!("]({folder}{name})")), "{folder}{name}");
            }
        }
    }
}

#[test]
fn links_follow_their_files_into_the_manual() {
    let manual = manual_of(
        "linked",
        &[
            ("docs/README.md", "# Index\n[a](games/a.md#what-h-means)"),
            (
                "docs/games/a.md",
                "# A & B\n## What `h` means\n[up](../README.md) [py](../../x/s.py)",
            ),
            ("x/s.py", "print(1)"),
        ],
    );
    let text = |name: &str| String::from_utf8_lossy(&manual.files[name]).into_owned();
    assert_eq!(manual.broken_links, [""; 0]);
    assert!(text("index.html").contains("href=\"games/a.html#what-h-means\""));
    for part in [
        "<title>A &amp; B · Ninefold",
        "<h2 id=\"what-h-means\">",
        "href=\"../index.html\">up",
        "href=\"../project/x/s.py.txt\"",
        "href=\"../../#/about\"",
    ] {
        assert!(text("games/a.html").contains(part), "{part}");
    }
    assert_eq!(text("project/x/s.py.txt"), "print(1)");
}

#[test]
fn a_missing_file_or_heading_is_named() {
    let manual = manual_of("broken", &[("docs/README.md", "# Index\n[a](gone.md) [b](#nowhere)")]);
    assert_eq!(
        manual.broken_links,
        [
            "docs/README.md links to docs/gone.md, which isn't there.",
            "docs/README.md links to docs/README.md, which has no heading #nowhere.",
        ]
    );
}
