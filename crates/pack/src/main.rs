//! Finishes the site that Trunk has staged. Trunk runs it as a hook, on any platform.
//!
//! Everything that belongs to one release goes into a folder named by its hash. So a cached old
//! solver never meets a new page, and the service worker can keep whatever is in there for good.

mod engine;
mod folder;
mod game_art;
mod languages;
mod one_file;
mod python;
mod release;

use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use game_art::GameArt;
use ninefold_manual::Manual;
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

    let manual = Manual::render(&project);
    manual.broken_links.iter().for_each(|fault| eprintln!("{fault}"));

    let name = release.name((&page, &manual.files));
    fs::create_dir_all(site.join(&name))?;
    for (file, bytes) in release.files() {
        fs::write(site.join(&name).join(file), bytes)?;
    }
    for (file, bytes) in folder::read(&project.join("static/site"))? {
        fs::write(site.join(file), bytes)?;
    }
    for (file, bytes) in &manual.files {
        let path = site.join("manual").join(file);
        fs::create_dir_all(path.parent().unwrap_or(&site))?;
        fs::write(path, bytes)?;
    }

    let worker = fs::read_to_string(site.join("sw.js"))?;
    let worker = worker
        .replace("{release}", &name)
        .replace("{files}", &release.for_offline().join(" "))
        .replace("{manual}", &Vec::from_iter(manual.files.keys().map(String::as_str)).join(" "));
    fs::write(site.join("sw.js"), worker)?;
    fs::write(site.join("ninefold.html"), one_file::build(&page, &release)?)?;
    let page = page.replace("RELEASE/", &format!("{name}/")).replace("SITE/", &site_address());
    fs::write(site.join("index.html"), page)?;
    Ok(())
}

/// Where the site will be, with a slash at the end, or nothing if the build wasn't told. Some apps
/// show a link's picture only if its address is whole.
fn site_address() -> String {
    let address = std::env::var("NINEFOLD_SITE").ok().filter(|address| !address.is_empty());
    address.map(|address| format!("{}/", address.trim_end_matches('/'))).unwrap_or_default()
}

/// Ten hexadecimal digits that change when `content` does.
fn short_hash(content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:010x}", hasher.finish() >> 24)
}
