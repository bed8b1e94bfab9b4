//! Python and the code editor, which come from npm and lie in `python/`, outside any release.
//!
//! They are large and seldom change, so each is named by its own hash.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Result, folder, short_hash};

/// The folder's name on the site.
const FOLDER: &str = "python";

/// Writes them into `site`, and gives each one's path and size by its plain name, as JSON. Without
/// npm's packages there are none, and the rest of the site still works.
pub fn write(project: &Path, site: &Path) -> Result<String> {
    if !project.join("node_modules/pyodide").exists() {
        eprintln!("Python exercises are left out. To have them, run `npm ci` and build again.");
        return Ok("{}".into());
    }
    let place = site.join(FOLDER);
    let mut node = Command::new("node");
    let status = node.arg("scripts/bundle.js").arg(&place).current_dir(project).status();
    if !status.map_err(|why| format!("node didn't start: {why}"))?.success() {
        return Err("Python and the editor weren't bundled".into());
    }
    let mut entries = Vec::new();
    for (name, bytes) in folder::read(&place)?.into_iter().filter(|it| it.0 != "licences.txt") {
        let hashed = name.replacen('.', &format!("-{}.", short_hash(&bytes)), 1);
        fs::rename(place.join(&name), place.join(&hashed))?;
        let size = bytes.len();
        entries.push(format!(r#""{name}": {{"path": "{FOLDER}/{hashed}", "size": {size}}}"#));
    }
    Ok(format!("{{{}}}", entries.join(", ")))
}
