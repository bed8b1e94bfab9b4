//! The files that a confined program may touch.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Paths without links in them. A folder stands for all that is in it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Access {
    /// What it may read and execute.
    pub read: Vec<PathBuf>,
    /// The folders whose files' names it may see.
    pub list: Vec<PathBuf>,
    /// What it may also change.
    pub write: Vec<PathBuf>,
}

impl Access {
    /// Lets it read `path`, if that exists, but for those of `hidden` that are it or lie within it.
    ///
    /// A sandbox has no exceptions, so a folder with something hidden is allowed entry by entry.
    pub fn allow_reading(&mut self, path: &Path, hidden: &[PathBuf]) {
        let Ok(path) = path.canonicalize() else { return };
        if hidden.contains(&path) || self.can_read(&path) {
            return;
        }
        if !hidden.iter().any(|it| it.starts_with(&path)) {
            return self.read.push(path);
        }
        for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                self.allow_reading(&entry.path(), hidden);
            }
        }
    }

    fn can_read(&self, path: &Path) -> bool {
        self.read.iter().any(|it| path.starts_with(it))
    }
}

#[test]
fn what_is_hidden_is_cut_out_of_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().canonicalize().unwrap();
    for name in ["lib", "course/class/ada", "course/data"] {
        fs::create_dir_all(root.join(name)).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(root.join("course/class/ada"), root.join("link")).unwrap();
    let mut access = Access::default();
    access.allow_reading(&root, &[root.join("course/class")]);
    access.read.sort();
    assert_eq!(access.read, [root.join("course/data"), root.join("lib")]);
}
