//! Finishes the site that Trunk has staged. Trunk runs it as a hook, on any platform.
//!
//! Everything that belongs to one release goes into a folder named by its hash. So a cached old
//! solver never meets a new page, and the service worker can keep whatever is in there for good.

mod one_file;
mod release;
mod squeeze;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use release::Release;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let folder = |name| std::env::var_os(name).map(PathBuf::from).ok_or("run this through Trunk");
    let (project, site) = (folder("TRUNK_SOURCE_DIR")?, folder("TRUNK_STAGING_DIR")?);

    let page = fs::read_to_string(site.join("index.html"))?;
    let release = Release::gather(&project, &site, std::env::var("TRUNK_PROFILE")? == "release")?;
    let name = release.name(&page);
    fs::create_dir_all(site.join(&name))?;
    for (file, bytes) in release.files() {
        fs::write(site.join(&name).join(file), bytes)?;
    }
    for (file, bytes) in read_folder(&project.join("static/site"))? {
        fs::write(site.join(file), bytes)?;
    }

    let worker = fs::read_to_string(site.join("sw.js"))?;
    let worker =
        worker.replace("{release}", &name).replace("{files}", &release.for_players().join(" "));
    fs::write(site.join("sw.js"), worker)?;
    fs::write(site.join("ninefold.html"), one_file::build(&page, &release)?)?;
    fs::write(site.join("index.html"), page.replace("RELEASE/", &format!("{name}/")))?;
    Ok(())
}

/// The files of a folder, by name and in order.
fn read_folder(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        files.push((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?));
    }
    files.sort();
    Ok(files)
}
