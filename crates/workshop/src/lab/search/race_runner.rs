//! Several methods on one board, one after another, so that only one takes memory.

use ninefold_core::sliding::textbook::Method;
use ninefold_solve::sliding::lab::{SearchCounts, SearchState, TextbookSearch};
use ninefold_solve::{Flow, Job, SLICE};

use super::problem::SearchProblem;

/// How many nodes each method may generate.
pub(super) const BUDGET: u64 = 3_000_000;

/// One method, and how it has done.
pub(super) struct RaceEntry {
    pub method: Method,
    pub counts: SearchCounts,
    /// The moves of its solution.
    pub length: Option<usize>,
    pub outcome: &'static str,
}

#[derive(Default)]
pub(super) struct RaceRunner {
    pub entries: Vec<RaceEntry>,
    /// How many have finished, and the search of the next.
    finished: usize,
    search: Option<TextbookSearch>,
}

impl RaceRunner {
    pub fn new(methods: &[Method]) -> Self {
        let entry = |&method| RaceEntry {
            method,
            counts: SearchCounts::default(),
            length: None,
            outcome: "waiting",
        };
        Self { entries: methods.iter().map(entry).collect(), ..Self::default() }
    }

    /// The first entry, once it has finished.
    pub fn first_result(&self) -> Option<&RaceEntry> {
        self.entries[..self.finished].first()
    }

    pub fn is_running(&self) -> bool {
        self.finished < self.entries.len()
    }

    pub fn work(&mut self, problem: &SearchProblem) -> Flow {
        let Some(entry) = self.entries.get_mut(self.finished) else { return Flow::Done };
        let start = || problem.search(entry.method).ok();
        let Some(mut search) = self.search.take().or_else(|| Some(start()?.with_budget(BUDGET)))
        else {
            entry.outcome = "board too large";
            self.finished += 1;
            return Flow::Working;
        };
        let flow = search.step(SLICE);
        let state = search.finding();
        entry.counts = search.counts();
        entry.length = match &state {
            SearchState::Solved { moves, .. } => Some(moves.len()),
            _ => None,
        };
        entry.outcome = match state {
            _ if flow == Flow::Working => "running",
            SearchState::Solved { is_minimal: true, .. } => "minimal",
            SearchState::Solved { .. } => "solved",
            _ if entry.counts.generated >= BUDGET => "out of nodes",
            _ if entry.counts.frontier == 0 => "none within the limit",
            _ => "out of memory",
        };
        if flow == Flow::Working {
            self.search = Some(search)
        } else {
            self.finished += 1
        }
        Flow::Working
    }

    pub fn stop(&mut self) {
        self.entries[self.finished..].iter_mut().for_each(|entry| entry.outcome = "stopped");
        (self.finished, self.search) = (self.entries.len(), None);
    }
}
