//! A folder on the disk, into which one student's files are unpacked.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use ninefold_marking::programs::Folder;

pub struct DiskFolder<'a>(pub &'a Path);

impl Folder for DiskFolder<'_> {
    fn has(&self, path: &Path) -> bool {
        self.0.join(path).exists()
    }

    fn write(&mut self, path: &Path, content: &mut dyn Read) -> io::Result<u64> {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap_or(self.0))?;
        let mut file = File::create(path)?;
        // Platforms don't keep the mark of an executable file.
        #[cfg(unix)]
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        io::copy(content, &mut file)
    }
}
