//! Landlock guards files and other processes, and seccomp the network.

use std::process::Command;
use std::{io, thread};

use landlock::{
    ABI, Access as _, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::{seccomp, shared_memory};
use crate::Access;

/// The newest Landlock whose rights were considered. An older kernel enforces those that it has.
const NEWEST: ABI = ABI::V9;

const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

pub struct Sandbox {
    access: Access,
    has_shared_memory: bool,
}

/// Fails, with the reason, if programs can't be confined on this machine.
pub fn check_support() -> io::Result<()> {
    let trial = || Sandbox { access: Access::default(), has_shared_memory: false }.enter();
    thread::Builder::new().spawn(trial)?.join().expect("entering a sandbox doesn't panic")
}

impl Sandbox {
    /// The process must have only one thread.
    pub fn new(access: Access) -> io::Result<Self> {
        let has_shared_memory = shared_memory::provide(&access);
        // The program must not reach into the supervisor through the thread that starts it.
        nix::sys::prctl::set_dumpable(false)?;
        Ok(Self { access, has_shared_memory })
    }

    /// The command for `program`, which a thread that has [entered](Self::enter) must start.
    pub fn command(&self, program: &str) -> Command {
        Command::new(program)
    }

    /// Confines this thread for good, with all the processes that it starts.
    pub fn enter(self) -> io::Result<()> {
        let LandlockStatus::Available { effective_abi, .. } =
            self.restrict_files().map_err(io::Error::other)?
        else {
            return Err(io::Error::other("the kernel or the container offers no Landlock"));
        };
        // Root keeps only its way past a file's owner. Landlock still decides which files.
        let mut sets = capabilities(None)?;
        for set in [&mut sets.effective, &mut sets.permitted, &mut sets.inheritable] {
            *set &= CapabilitySet::DAC_OVERRIDE;
        }
        set_capabilities(None, sets)?;
        seccomp::apply(effective_abi).map_err(io::Error::other)
    }

    fn restrict_files(&self) -> Result<LandlockStatus, RulesetError> {
        use AccessFs::{
            MakeBlock, MakeChar, MakeReg, ReadDir, ReadFile, RemoveFile, Truncate, WriteFile,
        };

        let (all, contents) = (AccessFs::from_all(NEWEST), ReadFile | WriteFile | Truncate);
        let shared_memory = self.has_shared_memory.then_some(shared_memory::FOLDER);
        let ruleset = Ruleset::default()
            .handle_access(all)?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(&self.access.read, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(&self.access.list, ReadDir))?
            .add_rules(path_beneath_rules(&self.access.write, all & !(MakeBlock | MakeChar)))?
            .add_rules(path_beneath_rules(DEVICES, contents))?
            .add_rules(path_beneath_rules(shared_memory, contents | MakeReg | RemoveFile))?;
        Ok(ruleset.restrict_self()?.landlock)
    }
}
