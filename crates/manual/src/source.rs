//! Where a file of the project goes in the manual.

use std::fmt;
use std::path::{Path, PathBuf};

use relative_path::{RelativePath, RelativePathBuf};

/// A file of the project, by its path from the project's root.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source(RelativePathBuf);

impl Source {
    /// The manual's first page.
    pub fn index() -> Self {
        Self("docs/README.md".into())
    }

    /// The file that the relative address `link` means in this one.
    pub fn follow(&self, link: &str) -> Self {
        if link.is_empty() { self.clone() } else { Self(folder(&self.0).join_normalized(link)) }
    }

    pub fn path_in(&self, project: &Path) -> PathBuf {
        self.0.to_path(project)
    }

    pub fn is_markdown(&self) -> bool {
        self.0.extension() == Some("md")
    }

    /// Its path within `manual/`. Code and licences end in `.txt`, so that a browser shows them.
    pub fn published(&self) -> RelativePathBuf {
        let path = match self.0.strip_prefix("docs") {
            Ok(path) => path.to_owned(),
            Err(_) => RelativePath::new("project").join(&self.0),
        };
        match path.extension() {
            _ if path.file_name() == Some("README.md") => path.with_file_name("index.html"),
            Some("md") => path.with_extension("html"),
            Some("png" | "svg" | "txt") => path,
            _ => format!("{path}.txt").into(),
        }
    }

    /// The address by which this file's page reaches `target`, a path within `manual/`.
    pub fn address_of(&self, target: impl AsRef<RelativePath>) -> String {
        folder(&self.published()).relative(target).into()
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

fn folder(file: &RelativePath) -> &RelativePath {
    file.parent().unwrap_or(file)
}
