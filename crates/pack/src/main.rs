//! Finishes the site that Trunk has staged. Trunk runs it as a hook, on any platform.
//!
//! Everything that belongs to one release goes into a folder named by its hash. So a cached old
//! solver never meets a new page, and the service worker can keep whatever is in there for good.

mod engine;
mod folder;
mod game_art;
mod one_file;
mod python;
mod release;

use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use game_art::GameArt;
use release::Release;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The place in `index.html` for the sprites that the games bring.
const SPRITES: &str = "<!-- the games' sprites -->";

fn main() -> Result<()> {
    let path = |name| std::env::var_os(name).map(PathBuf::from).ok_or("run this through Trunk");
    let (project, site) = (path("TRUNK_SOURCE_DIR")?, path("TRUNK_STAGING_DIR")?);

    let art = GameArt::find(&project)?;
    let page = fs::read_to_string(site.join("index.html"))?.replace(SPRITES, &art.sprites);
    let mut release = Release::gather(&project, &site, art)?;
    release.add_python_runner(&project, &python::write(&project, &site)?)?;

    let name = release.name(&page);
    fs::create_dir_all(site.join(&name))?;
    for (file, bytes) in release.files() {
        fs::write(site.join(&name).join(file), bytes)?;
    }
    for (file, bytes) in folder::read(&project.join("static/site"))? {
        fs::write(site.join(file), bytes)?;
    }

    let worker = fs::read_to_string(site.join("sw.js"))?;
    let files: Vec<&str> = release.files().keys().map(String::as_str).collect();
    let worker = worker.replace("{release}", &name).replace("{files}", &files.join(" "));
    fs::write(site.join("sw.js"), worker)?;
    fs::write(site.join("ninefold.html"), one_file::build(&page, &release)?)?;
    fs::write(site.join("index.html"), page.replace("RELEASE/", &format!("{name}/")))?;
    Ok(())
}

/// Ten hexadecimal digits that change when `content` does.
fn short_hash(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:010x}", hasher.finish() >> 24)
}
