//! A program with all the processes that it has started.

use std::time::Duration;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

pub use system::ProcessTree;

/// What those processes use together.
#[derive(Default)]
pub struct Usage {
    /// CPU time so far, with that of processes that have ended.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    pub processes: usize,
    pub threads: usize,
    /// Whether any of them is running, or would be if the machine weren't busy.
    pub is_working: bool,
}
