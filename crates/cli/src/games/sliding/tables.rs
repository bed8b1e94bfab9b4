//! When the huge tables are worth reading or building.
//!
//! Nobody knows how much work is still to come. So each is done once the run has searched boards of
//! one kind for as long as it takes, so that the waste is never much more than the search.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::{HugeTables, Solver};

use super::cache::Cached;
use crate::clock::Clock;
use crate::output::Output;

/// About how long each takes.
const READING: Duration = Duration::from_millis(500);
const BUILDING: Duration = Duration::from_secs(8);

/// In the middle of a board, it must have so many times that long left. And since the board may be
/// nearly solved, building waits until the search has taken half of that.
const MARGIN: u32 = 4;

#[derive(Args)]
pub struct Tables {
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

/// What this run has done about the boards that share a set of tables.
#[derive(Default)]
struct Account {
    searched: Duration,
    has_tried_cache: bool,
}

/// By the name of the set. `None` once one is installed, since a run has only one.
static ACCOUNTS: Mutex<Option<BTreeMap<String, Account>>> = Mutex::new(Some(BTreeMap::new()));

impl Tables {
    /// Runs the `solver` of `puzzle`, and gets it huge tables if they are called for.
    pub fn run(&self, puzzle: &Sliding, solver: &mut Solver, clock: &mut Clock) {
        let is_wanted = self.tables != When::Never && solver.solution().is_some();
        let Some(name) = HugeTables::name(puzzle).filter(|_| is_wanted) else {
            clock.run(solver);
            return;
        };
        let consider = |accounts: &mut Option<BTreeMap<_, _>>, more, left, output: &mut Output| {
            let Some(account) = accounts.as_mut().map(|all| all.entry(name.clone()).or_default())
            else {
                return;
            };
            if let Some(tables) = Account::add(account, more, left, (&name, puzzle), output) {
                tables.install();
                *accounts = None;
            }
        };
        clock.pause(|output| {
            let credit = if self.tables == When::Always { BUILDING } else { Duration::ZERO };
            let mut accounts = ACCOUNTS.lock().unwrap_or_else(PoisonError::into_inner);
            consider(&mut accounts, credit, None, output);
        });
        let mut counted = Instant::now();
        clock.run_with(solver, |left, output| {
            // A board whose clock is running doesn't wait for another thread's tables.
            if let Ok(mut accounts) = ACCOUNTS.try_lock() {
                consider(&mut accounts, counted.elapsed(), Some(left), output);
                counted = Instant::now();
            }
        });
    }
}

impl Account {
    /// Counts `more` time of search, and gives the tables if they now pay. In the middle of a
    /// board, they must also fit the time that is `left`.
    fn add(
        &mut self,
        more: Duration,
        left: Option<Duration>,
        (name, puzzle): (&str, &Sliding),
        output: &mut Output,
    ) -> Option<HugeTables> {
        self.searched += more;
        let pays = |cost| self.searched >= cost && left.is_none_or(|left| left >= cost * MARGIN);
        let is_time_to_build =
            pays(BUILDING) && (left.is_none() || self.searched >= BUILDING * MARGIN / 2);
        // Another run may have built them since this one last looked.
        if !(is_time_to_build || pays(READING) && !self.has_tried_cache) {
            return None;
        }
        self.has_tried_cache = true;
        let cached = Cached::new(name, puzzle);
        cached.read(output).or_else(|| is_time_to_build.then(|| cached.build(output)))
    }
}
