//! When the huge tables are worth reading or building.
//!
//! Nobody knows how much work is still to come. So each is done once the run has searched boards of
//! one kind for as long as it takes, so that the waste is never much more than the search.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::{HugeTables, SlidingSolver};

use super::cache::{TableCache, TooLittleMemory};
use crate::execution::{JobRunner, memory};
use crate::output::Output;

/// About how long each takes.
const READING: Duration = Duration::from_millis(500);
const BUILDING: Duration = Duration::from_secs(8);

#[derive(Args)]
pub struct TableFlags {
    /// When to use huge tables, which are built once and kept in your cache folder (4×4: 318 MB)
    #[arg(long, value_name = "WHEN", ignore_case = true, default_value = "auto")]
    tables: When,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum When {
    Auto,
    Always,
    Never,
}

/// After how much search the tables are read from the cache, and built if they aren't there.
struct Thresholds {
    read: Duration,
    build: Duration,
}

impl Thresholds {
    const AT_ONCE: Self = Self { read: Duration::ZERO, build: Duration::ZERO };
    const BEFORE_A_BOARD: Self = Self { read: READING, build: BUILDING };

    /// Each must fit four times into the time that is `left`. And since the board may be nearly
    /// solved, building waits twice as long.
    fn within_a_board(left: Duration) -> Self {
        Self {
            read: if left >= READING * 4 { READING } else { Duration::MAX },
            build: if left >= BUILDING * 4 { BUILDING * 2 } else { Duration::MAX },
        }
    }
}

/// What this run has done so far.
struct SearchHistory {
    /// By the name of the set of tables that the boards would use.
    by_set: BTreeMap<String, SetHistory>,
    /// A run installs only one set, and tries no more once one hasn't fitted in memory.
    is_settled: bool,
}

#[derive(Default)]
struct SetHistory {
    searched: Duration,
    has_tried_cache: bool,
}

static HISTORY: Mutex<SearchHistory> =
    Mutex::new(SearchHistory { by_set: BTreeMap::new(), is_settled: false });

impl TableFlags {
    pub fn are_allowed(&self) -> bool {
        self.tables != When::Never
    }

    /// Runs the `solver` of `puzzle`, and gets it huge tables if they are called for.
    pub fn run(&self, puzzle: &Sliding, solver: &mut SlidingSolver, runner: &mut JobRunner) {
        let is_wanted = self.are_allowed() && solver.solution().is_some();
        let Some(name) = HugeTables::name(puzzle).filter(|_| is_wanted) else {
            runner.run(solver);
            return;
        };
        let (cache, output) = (TableCache::new(&name, puzzle), runner.output);
        let thresholds = match self.tables {
            When::Always => Thresholds::AT_ONCE,
            _ => Thresholds::BEFORE_A_BOARD,
        };
        runner.untimed(|| {
            let mut history = HISTORY.lock().unwrap_or_else(PoisonError::into_inner);
            history.install_if_due(&cache, thresholds, output);
        });
        let mut counted = Instant::now();
        runner.run_with(solver, |left| {
            // A board whose clock is running doesn't wait for another thread's tables.
            if let Ok(mut history) = HISTORY.try_lock() {
                history.of(&name).searched += counted.elapsed();
                history.install_if_due(&cache, Thresholds::within_a_board(left), output);
                counted = Instant::now();
            }
        });
    }
}

impl SearchHistory {
    fn of(&mut self, set: &str) -> &mut SetHistory {
        self.by_set.entry(set.into()).or_default()
    }

    fn install_if_due(&mut self, cache: &TableCache, thresholds: Thresholds, output: &Output) {
        if self.is_settled {
            return;
        }
        let set = self.of(cache.name);
        let tables = if set.searched >= thresholds.build {
            // Another run may have built them since this one last looked.
            cache.read(output).transpose().or_else(|| Some(cache.build(output)))
        } else if set.searched >= thresholds.read && !set.has_tried_cache {
            set.has_tried_cache = true;
            cache.read(output).transpose()
        } else {
            return;
        };
        self.is_settled = tables.is_some();
        memory::set_aside_for_tables(tables.iter().flatten().map(HugeTables::bytes).sum());
        match tables {
            Some(Ok(tables)) => tables.install(),
            Some(Err(TooLittleMemory(bytes))) => output.notice(&format!(
                "There is too little memory for the huge tables, which need {} MB, so the search goes on without them.",
                bytes.div_ceil(1_000_000)
            )),
            None => {}
        }
    }
}
