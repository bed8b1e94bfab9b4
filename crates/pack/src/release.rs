//! The files that change from release to release, and the hash that names them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::game_art::GameArt;
use crate::languages::{self, Languages};
use crate::{Result, engine, folder, short_hash};

/// The scripts in `static/scripts` that are joined into `boot.js`. The last one starts the page.
const BOOT_SCRIPTS: &[&str] = &[
    "frame-size",
    "release-files",
    "language",
    "failure",
    "browser-translator",
    "solver-loader",
    "start",
];

/// The scripts in `static/scripts` that are added to `workshop.js`, to run Python.
const PYTHON_SCRIPTS: &[&str] = &["python-files", "python-sandbox", "python"];

/// The sheets in `static/styles` that every page has, in the order of the cascade.
const SHARED_STYLES: &[&str] = &[
    "theme",
    "controls",
    "page",
    "puzzle",
    "panel",
    "result-card",
    "board",
    "dialogs",
    "editors",
    "list-page",
    "my-games",
    "set",
    "about",
    "chart",
    "review",
    "daily",
    "history",
    "levels",
    "new-game",
    "lessons",
    "rules",
];

/// The sheets in `static/styles` that the lab and the instructor's page add.
const WORKSHOP_STYLES: &[&str] = &[
    "workshop",
    "lab",
    "lab-tree",
    "lab-overview",
    "lab-plot",
    "lab-sat",
    "lab-present",
    "worksheet",
    "teach",
    "marking",
    "code",
    "code-results",
];

/// The files of one release, by name.
pub struct Release(BTreeMap<String, Vec<u8>>);

impl Release {
    /// Takes Trunk's output out of `site`, and adds the engine, scripts, styles and pictures.
    pub fn gather(project: &Path, site: &Path, art: GameArt) -> Result<Self> {
        let mut release = Self(BTreeMap::new());
        for (name, bytes) in folder::read(site)? {
            if name == "index.html" {
                continue;
            }
            fs::remove_file(site.join(&name))?;
            release.add(&name, bytes)?;
        }
        release.add("engine.wasm", engine::build(project)?)?;
        let mut boot = scripts(project, BOOT_SCRIPTS)?;
        for wasm in ["games_bg.wasm", "workshop_bg.wasm"] {
            boot =
                boot.replace(&format!("{{bytes of {wasm}}}"), &release.0[wasm].len().to_string());
        }
        let languages = Languages::read(project)?;
        // As a string's literal, and safe within the one file's `<script>`.
        let list = serde_json::to_string(&languages.list.to_string())?.replace('<', "\\u003c");
        release.add("boot.js", boot.replace("\"{languages}\"", &list))?;
        for (name, messages) in languages.files {
            release.add(&name, messages)?;
        }
        release.add("solver.js", scripts(project, &["solver"])?)?;
        release.add("games.css", styles(project, SHARED_STYLES)? + &art.styles)?;
        release.add("workshop.css", styles(project, WORKSHOP_STYLES)?)?;
        for (name, bytes) in art.pictures {
            release.add(&name, bytes)?;
        }
        Ok(release)
    }

    /// Gives the workshop the scripts that run Python, and the list of its `files`.
    pub fn add_python_runner(&mut self, project: &Path, files: &str) -> Result<()> {
        let runner = scripts(project, PYTHON_SCRIPTS)?.replace("{the files in python/}", files);
        let workshop = self.0.get_mut("workshop.js").ok_or("Trunk built no workshop.js")?;
        workshop.extend(runner.bytes());
        Ok(())
    }

    fn add(&mut self, name: &str, content: impl Into<Vec<u8>>) -> Result<()> {
        match self.0.insert(name.into(), content.into()) {
            None => Ok(()),
            Some(_) => Err(format!("two files of the release are called {name}").into()),
        }
    }

    /// The name of this release's folder.
    pub fn name(&self, rest_of_site: impl std::hash::Hash) -> String {
        format!("r-{}", short_hash((rest_of_site, &self.0)))
    }

    /// Every file, by name.
    pub fn files(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.0
    }

    /// The names of the files that are kept for use offline. A translation is kept once it is used.
    pub fn for_offline(&self) -> Vec<&str> {
        self.0
            .keys()
            .map(String::as_str)
            .filter(|name| !name.ends_with(languages::ENDING))
            .collect()
    }

    /// The names of the files that `ninefold.html` loads.
    pub fn for_one_file(&self) -> Vec<&str> {
        let left_out = ["boot.js", "games.css", "workshop"];
        let is_left_out = |name: &str| left_out.iter().any(|it| name.starts_with(it));
        self.0.keys().map(String::as_str).filter(|name| !is_left_out(name)).collect()
    }
}

fn scripts(project: &Path, names: &[&str]) -> Result<String> {
    folder::join(names.iter().map(|name| project.join(format!("static/scripts/{name}.js"))))
}

fn styles(project: &Path, names: &[&str]) -> Result<String> {
    folder::join(names.iter().map(|name| project.join(format!("static/styles/{name}.css"))))
}
