//! The folder in which the C library keeps semaphores. Python's `multiprocessing` needs it.

use std::{fs, io};

use nix::mount::{MsFlags, mount};
use nix::sched::{CloneFlags, unshare};
use nix::unistd::{getegid, geteuid};

use crate::{Access, MAX_FILE_MEGABYTES};

pub const FOLDER: &str = "/dev/shm";

/// Gives this process an empty folder of its own, where the system allows namespaces. Elsewhere the
/// program uses the machine's, which it can't list. Returns whether it may use the folder at all: not
/// if the grader's own files are there.
pub fn provide(access: &Access) -> bool {
    let is_free = !access.read.iter().chain(&access.write).any(|path| path.starts_with(FOLDER));
    if is_free {
        let _ = make_private();
    }
    is_free
}

fn make_private() -> io::Result<()> {
    let (user, group) = (geteuid(), getegid());
    if !user.is_root() {
        unshare(CloneFlags::CLONE_NEWUSER)?;
        fs::write("/proc/self/setgroups", "deny")?;
        fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
        fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    }
    unshare(CloneFlags::CLONE_NEWNS)?;
    // Without this, the new mount would show in the whole machine.
    mount(None::<&str>, "/", None::<&str>, MsFlags::MS_REC | MsFlags::MS_PRIVATE, None::<&str>)?;
    let (flags, size) =
        (MsFlags::MS_NOSUID | MsFlags::MS_NODEV, format!("size={MAX_FILE_MEGABYTES}m"));
    Ok(mount(Some("tmpfs"), FOLDER, Some("tmpfs"), flags, Some(size.as_str()))?)
}
