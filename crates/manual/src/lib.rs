//! Turns `docs/` into the site's `manual/`.
//!
//! The manual is `docs/README.md` and every file of the project that its links lead to, however
//! indirectly. So a link that works in the repository also works on the site.

mod page;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use page::{Link, Page};
use source::Source;

/// The rendered manual.
pub struct Manual {
    /// Each file, by its path within `manual/`.
    pub files: BTreeMap<String, Vec<u8>>,
    /// A sentence for each link to a file or a heading that isn't there.
    pub broken_links: Vec<String>,
}

impl Manual {
    /// Renders the docs of the project in the folder `project`.
    pub fn render(project: &Path) -> Self {
        let mut files = theme();
        let mut pages = BTreeMap::new();
        let mut waiting = vec![Source::index()];
        while let Some(source) = waiting.pop() {
            if files.contains_key(source.published().as_str()) {
                continue;
            }
            let Ok(mut bytes) = fs::read(source.path_in(project)) else { continue };
            if source.is_markdown() {
                let page = Page::render(&source, &String::from_utf8_lossy(&bytes));
                waiting.extend(page.links.iter().map(|link| link.target.clone()));
                bytes = page.html.clone().into();
                pages.insert(source.clone(), page);
            }
            files.insert(source.published().into(), bytes);
        }
        let broken_links = broken_links(&pages, &files.keys().map(String::as_str).collect());
        Self { files, broken_links }
    }
}

/// The files that every page loads. The colours are the site's own.
fn theme() -> BTreeMap<String, Vec<u8>> {
    let styles = concat!(
        include_str!("../../../static/styles/theme.css"),
        include_str!("../../../static/styles/manual.css"),
    );
    let script = include_str!("../../../static/scripts/manual-theme.js");
    BTreeMap::from([("manual.css".into(), styles.into()), ("theme.js".into(), script.into())])
}

fn broken_links(pages: &BTreeMap<Source, Page>, published: &BTreeSet<&str>) -> Vec<String> {
    let fault = |Link { target, heading }: &Link| match (pages.get(target), heading) {
        _ if !published.contains(target.published().as_str()) => {
            Some(format!("{target}, which isn't there"))
        }
        (Some(page), Some(id)) if !page.has_heading(id) => {
            Some(format!("{target}, which has no heading #{id}"))
        }
        _ => None,
    };
    let mut broken = Vec::new();
    for (source, page) in pages {
        let faults = page.links.iter().filter_map(fault);
        broken.extend(faults.map(|fault| format!("{source} links to {fault}.")));
    }
    broken
}
