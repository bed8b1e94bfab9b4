use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

use crate::squeeze::{number_imports, squeeze};
use crate::{Result, read_folder};

/// The style sheets of each binary, in the order of the cascade.
const STYLES: [(&str, &[&str]); 2] = [
    (
        "games.css",
        &[
            "theme", "controls", "page", "board", "dialogs", "sliding", "puzzler", "lightup",
            "pieces", "sorter", "laundry", "grades", "colors",
        ],
    ),
    ("workshop.css", &["workshop", "lab", "lab-tree", "lab-plot", "teach"]),
];

/// The files that change from release to release.
pub struct Release(BTreeMap<String, Vec<u8>>);

impl Release {
    /// Takes Trunk's output out of `site`, and adds the engine, scripts, styles and pictures.
    /// Only a build that `is_final` takes the time to squeeze.
    pub fn gather(project: &Path, site: &Path, is_final: bool) -> Result<Self> {
        let mut files = BTreeMap::new();
        for (name, bytes) in read_folder(site)? {
            if name != "index.html" {
                fs::remove_file(site.join(&name))?;
                files.insert(name, bytes);
            }
        }
        let mut games = files.remove("games_bg.wasm").ok_or("Trunk built no games")?;
        if is_final {
            let mut script = String::from_utf8(files["games.js"].clone())?;
            number_imports(&mut games, &mut script);
            files.insert("games.js".into(), script.into());
            games = squeeze(&games)?;
        }
        files.insert("games.wasm.bin".into(), games);
        files.insert("engine.wasm".into(), build_engine(project)?);
        files.extend(read_folder(&project.join("static/pictures"))?);

        let source = |name: String| fs::read_to_string(project.join("static").join(name));
        let script = |name| source(format!("scripts/{name}.js"));
        files.insert(
            "boot.js".into(),
            [script("host")?, script("unsqueeze")?, script("boot")?].concat().into(),
        );
        files.insert("solver.js".into(), script("solver")?.into());
        for (name, sheets) in STYLES {
            let sheets = sheets.iter().map(|sheet| source(format!("styles/{sheet}.css")));
            files.insert(name.into(), sheets.collect::<std::io::Result<String>>()?.into());
        }

        for (name, bytes) in &mut files {
            if name.ends_with(".js") || name.ends_with(".css") {
                *bytes = compact(str::from_utf8(bytes)?).into();
            }
        }
        Ok(Self(files))
    }

    /// The name of this release's folder.
    pub fn name(&self, page: &str) -> String {
        let mut hasher = DefaultHasher::new();
        (page, &self.0).hash(&mut hasher);
        format!("r-{:010x}", hasher.finish() >> 24)
    }

    /// Every file, by name.
    pub fn files(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.0
    }

    /// The names of all that a player may need: everything but the workshop.
    pub fn for_players(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).filter(|name| !name.starts_with("workshop")).collect()
    }
}

/// The engine is built for speed even while the page is built for debugging.
fn build_engine(project: &Path) -> Result<Vec<u8>> {
    let target = project.join("target");
    let status = Command::new(env!("CARGO"))
        .args([
            "build",
            "--package=ninefold-engine",
            "--release",
            "--target=wasm32-unknown-unknown",
        ])
        .args(["--config=profile.release.strip=true", "--target-dir"])
        .arg(&target)
        .current_dir(project)
        .status()?;
    if !status.success() {
        return Err("the engine didn't build".into());
    }
    Ok(fs::read(target.join("wasm32-unknown-unknown/release/ninefold_engine.wasm"))?)
}

/// Drops indentation and the comments that fill whole lines. After gzip, a real minifier would
/// save little more, and would be one more tool to install.
fn compact(source: &str) -> String {
    let mut compacted = String::new();
    let mut in_comment = false;
    for line in source.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            in_comment = rest.is_none();
            if let Some(code) = rest.filter(|code| !code.is_empty()) {
                compacted += code.trim_start();
                compacted.push('\n');
            }
        } else if !line.is_empty() && !line.starts_with("//") {
            compacted += line;
            compacted.push('\n');
        }
    }
    compacted
}

#[test]
fn compacting_keeps_code_and_drops_comments() {
    let source = "/**\n * Why.\n */\n  a('//');\n\n  // note\n  /** @type {B} */ (b).c();\n";
    assert_eq!(compact(source), "a('//');\n(b).c();\n");
}
