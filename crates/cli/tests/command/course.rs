//! An instructor's folder, in which programs are graded.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::ninefold::{Finished, command, finish};

/// The answer to this board is `7 8`.
pub const GRADE: &str = "sliding grade --board 123456078";

/// Beside it is `../tmp`, for the command's temporary files.
pub struct Course(TempDir);

impl Course {
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        for name in ["course", "tmp"] {
            fs::create_dir(root.path().join(name)).unwrap();
        }
        Self(root)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("course").join(name)
    }

    /// Writes an executable file, and gives its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        path
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = command(line);
        command.current_dir(self.path("")).env("TMPDIR", self.path("../tmp"));
        command.env("COURSE_TOKEN", "secret");
        command
    }

    pub fn run(&self, line: &str) -> Finished {
        finish(self.command(line), "")
    }

    /// Asserts that no temporary file is left.
    #[track_caller]
    pub fn assert_clean(&self) {
        assert_eq!(fs::read_dir(self.path("../tmp")).unwrap().count(), 0);
    }
}
