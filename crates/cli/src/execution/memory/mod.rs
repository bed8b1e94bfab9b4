//! Shares the memory that the command may have between its jobs and the huge tables.
//!
//! It is planned ahead, because a failed allocation aborts the process, and in a container none
//! fails: the kernel kills the process later.

mod limits;

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use ninefold_solve::{Flow, Job, SLICE};

use limits::Limits;

/// What a job needs for a search that marks depend on, which can't make do with less.
const JOB: u64 = 100_000_000;

/// What each job must have left beside the huge tables.
const JOB_BESIDE_TABLES: u64 = 50_000_000;

/// The stacks of a job's two threads: its own, and a helper or the reader of a program's output.
const STACKS: u64 = 2 * (2 << 20);

/// The address space that glibc reserves for those threads' heaps.
const HEAPS: u64 = 2 * (64 << 20);

struct Budget {
    /// As they were when the run began.
    limits: Limits,
    jobs: u64,
    /// What the huge tables take.
    tables: u64,
}

impl Budget {
    /// What each of so many `jobs` may have, beside `tables` bytes.
    fn share(&self, jobs: u64, tables: u64) -> u64 {
        let part = |all: u64| all.saturating_sub(tables) / jobs;
        let heaps = if jobs == 1 { 0 } else { HEAPS };
        let addresses = part(self.limits.address_space).saturating_sub(heaps);
        part(self.limits.memory).min(addresses).saturating_sub(STACKS)
    }
}

fn budget() -> MutexGuard<'static, Budget> {
    static BUDGET: LazyLock<Mutex<Budget>> =
        LazyLock::new(|| Mutex::new(Budget { limits: Limits::now(), jobs: 1, tables: 0 }));
    BUDGET.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shares the memory between as many of the `wanted` jobs as it allows, and gives their number.
pub fn share_between(wanted: usize) -> usize {
    let mut budget = budget();
    let jobs = (2..=wanted).rfind(|&jobs| budget.share(jobs as u64, 0) >= JOB).unwrap_or(1);
    budget.jobs = jobs as u64;
    jobs
}

/// Steps `job` for a moment, within its share of the memory.
pub fn step_within_memory(job: &mut (impl Job + ?Sized)) -> Flow {
    let share = {
        let budget = budget();
        budget.share(budget.jobs, budget.tables)
    };
    job.limit_memory(share.try_into().unwrap_or(usize::MAX));
    job.step(SLICE)
}

/// Whether the jobs can go on beside tables of so many `bytes`.
pub fn fits_tables(bytes: usize) -> bool {
    let (budget, bytes) = (budget(), bytes as u64);
    budget.share(budget.jobs, bytes) >= JOB_BESIDE_TABLES
        && Limits::now().unused >= bytes + JOB_BESIDE_TABLES
}

/// Leaves the jobs all but the tables' `bytes`.
pub fn set_aside_for_tables(bytes: usize) {
    budget().tables = bytes as u64;
}
