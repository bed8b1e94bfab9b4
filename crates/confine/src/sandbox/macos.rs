//! Seatbelt, through the system's `sandbox-exec`.

use std::ffi::OsString;
use std::io;
use std::process::Command;

use crate::Access;

/// What any program needs. All that no rule allows is denied, and so is the network.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata file-map-executable ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/autofs_nowait"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null" "/dev/zero" "/dev/dtracehelper") (subpath "/dev/fd"))
"#;

pub struct Sandbox(Access);

/// Fails, with the reason, if programs can't be confined on this machine.
pub fn check_support() -> io::Result<()> {
    let access = Access { read: vec!["/".into()], ..Access::default() };
    let tried = Sandbox(access).command("/usr/bin/true").output()?;
    match tried.status.success() {
        true => Ok(()),
        false => Err(io::Error::other(String::from_utf8_lossy(&tried.stderr).trim().to_string())),
    }
}

impl Sandbox {
    pub fn new(access: Access) -> io::Result<Self> {
        Ok(Self(access))
    }

    /// The command that runs `program` in the sandbox.
    pub fn command(&self, program: &str) -> Command {
        let Access { read, list, write } = &self.0;
        let rules = (read.iter().map(|path| ("file-read*", "subpath", path)))
            .chain(list.iter().map(|path| ("file-read*", "literal", path)))
            .chain(write.iter().map(|path| ("file-read* file-write*", "subpath", path)));
        let (mut command, mut profile) =
            (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_string());
        // As parameters, the paths need no quoting.
        for (number, (rights, filter, path)) in rules.enumerate() {
            profile += &format!("(allow {rights} ({filter} (param \"P{number}\")))\n");
            let mut parameter = OsString::from(format!("P{number}="));
            parameter.push(path);
            command.arg("-D").arg(parameter);
        }
        command.args(["-p", &profile, "--", program]);
        command
    }
}
