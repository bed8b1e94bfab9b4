//! The shape of the page's source, as `lib.rs` describes it.

use std::fs;
use std::path::{Path, PathBuf};

use ninefold_core::GAMES;

/// The modules, each of which may use only those before it.
const LAYERS: [&str; 17] = [
    "ptr_eq",
    "format",
    "speech",
    "store",
    "gradebook",
    "session",
    "browser",
    "controls",
    "board",
    "view",
    "games",
    "route",
    "results",
    "dialogs",
    "puzzle",
    "pages",
    "app",
];

/// A file of the page, without its comments.
struct Source {
    path: PathBuf,
    layer: usize,
    code: String,
}

impl Source {
    fn has_word(&self, word: &str) -> bool {
        self.code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found == word)
    }
}

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|name| *name == module).expect("every module is one of the layers")
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut folders = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let full = entry.unwrap().path();
            let path = full.strip_prefix(&root).unwrap().to_owned();
            let module = Path::new(path.iter().next().unwrap()).file_stem().unwrap();
            if full.is_dir() {
                folders.push(full);
            } else if full.extension().is_some_and(|extension| extension == "rs")
                && !["lib", "main", "tests"].iter().any(|name| module == *name)
            {
                let layer = layer(module.to_str().unwrap());
                let text = fs::read_to_string(full).unwrap();
                let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
                sources.push(Source { path, layer, code: code.collect::<Vec<_>>().join("\n") });
            }
        }
    }
    sources
}

#[test]
fn a_module_uses_only_those_before_it() {
    for source in sources() {
        assert!(!source.code.contains("crate::{"), "{:?} hides what it uses", source.path);
        for later in &LAYERS[source.layer + 1..] {
            let path = format!("crate::{later}");
            assert!(!source.code.contains(&path), "{:?} uses {path}", source.path);
        }
    }
}

#[test]
fn only_the_games_name_a_game() {
    for source in sources().iter().filter(|source| !source.path.starts_with("games")) {
        assert!(!source.code.contains("crate::games"), "{:?} uses the games", source.path);
        for game in GAMES {
            assert!(!source.has_word(game.name), "{:?} names {}", source.path, game.name);
        }
    }
}

#[test]
fn nothing_that_draws_handles_params() {
    for source in sources().iter().filter(|source| source.layer >= layer("controls")) {
        assert!(!source.has_word("Params"), "{:?}", source.path);
    }
}

#[test]
fn the_rules_of_saves_grades_and_play_dont_touch_the_browser() {
    for source in sources().iter().filter(|source| source.layer < layer("browser")) {
        for browser in ["web_sys", "js_sys", "wasm_bindgen", "gloo"] {
            assert!(!source.has_word(browser), "{:?} uses {browser}", source.path);
        }
    }
}
