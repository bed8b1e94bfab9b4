//! A temporary folder for one run or one student.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

/// A disk without room for so many bytes counts as full.
const ROOM: usize = 1 << 20;

/// It is removed when it is dropped.
pub struct Scratch {
    folder: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        // A sandbox's rules need a path without links, and macOS has one in this.
        let root =
            if cfg!(unix) { std::env::temp_dir().canonicalize()? } else { std::env::temp_dir() };
        Ok(Self { folder: TempDir::with_prefix_in("ninefold-", root)? })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Copies the folder `original` into this one, and gives the copy's path.
    pub fn copy(&self, original: &Path) -> io::Result<PathBuf> {
        let copy = self.path().join("submission");
        for entry in WalkDir::new(original) {
            let entry = entry?;
            let path = copy.join(entry.path().strip_prefix(original).map_err(io::Error::other)?);
            match entry.file_type().is_dir() {
                true => fs::create_dir_all(path)?,
                false => _ = fs::copy(entry.path(), path)?,
            }
        }
        Ok(copy)
    }

    /// Its path, once it is closed to the machine's other users.
    pub fn private_path(&self) -> io::Result<&Path> {
        keep_to_owner(self.path()).map(|()| self.path())
    }

    /// Fails if the disk is full, which may be why a program failed.
    pub fn check_for_room(&self) -> io::Result<()> {
        let root = self.path().parent().unwrap_or(self.path());
        io::Write::write_all(&mut tempfile::tempfile_in(root)?, &vec![0; ROOM])
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir_all(self.path()).is_err() {
            unlock(self.path());
        }
    }
}

/// Undoes what a program did to its folders' permissions, so that they can be removed.
fn unlock(folder: &Path) {
    let _ = keep_to_owner(folder);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|it| it.file_type().is_ok_and(|it| it.is_dir()))
        .for_each(|it| unlock(&it.path()));
}

#[cfg(unix)]
fn keep_to_owner(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

/// Windows gives each user their own folder for temporary files.
#[cfg(not(unix))]
fn keep_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
