//! How much more memory the system lets this process have.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// In bytes. Each is `u64::MAX` where there is no limit, or it isn't known.
#[derive(Clone, Copy)]
pub struct Limits {
    /// By the machine's size, a container's limit and `ulimit -d`.
    pub memory: u64,
    /// By `ulimit -v`, which also counts what is reserved and never used.
    pub address_space: u64,
    /// What other programs leave of `memory` at this moment.
    pub unused: u64,
}

impl Limits {
    pub fn now() -> Self {
        let (memory, address_space) = ulimits();
        let ulimits = Self { memory, address_space, unused: u64::MAX };
        System::new().map_or(ulimits, |system| ulimits.on(system))
    }

    /// What is left of these limits on `system`.
    fn on(self, mut system: System) -> Self {
        system.refresh_memory();
        let own = sysinfo::get_current_pid().ok().and_then(|pid| {
            let facts = ProcessRefreshKind::nothing().without_tasks().with_memory();
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, facts);
            system.process(pid)
        });
        let (used, mapped) = own.map_or((0, 0), |it| (it.memory(), it.virtual_memory()));
        let container = own.and_then(|it| it.cgroup_limits()).or_else(|| system.cgroup_limits());
        // Its `free_memory` counts cached files as used, though they give way.
        let container = container.map_or(u64::MAX, |it| it.total_memory.saturating_sub(it.rss));
        let known = |bytes| if bytes == 0 { u64::MAX } else { bytes };
        Self {
            memory: self
                .memory
                .saturating_sub(used)
                .min(known(system.total_memory()))
                .min(container),
            address_space: self.address_space.saturating_sub(mapped),
            unused: known(system.available_memory()).min(container),
        }
    }
}

/// The limits on data and on the address space.
#[cfg(unix)]
fn ulimits() -> (u64, u64) {
    use nix::sys::resource::{Resource, getrlimit};

    let limit = |resource| getrlimit(resource).map_or(u64::MAX, |(soft, _)| soft);
    (limit(Resource::RLIMIT_DATA), limit(Resource::RLIMIT_AS))
}

#[cfg(not(unix))]
fn ulimits() -> (u64, u64) {
    (u64::MAX, u64::MAX)
}
