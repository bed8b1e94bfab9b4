//! Several methods on one board, one after another, so that only one takes memory.

use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::Method;
use ninefold_solve::sliding::lab::{SearchCounts, SearchState, TextbookSearch};
use ninefold_solve::{Flow, Job, SLICE};

/// How many nodes each method may generate.
pub(super) const BUDGET: u64 = 3_000_000;

/// One method, and how it has done.
pub(super) struct Entrant {
    pub method: Method,
    pub counts: SearchCounts,
    /// The moves of its solution.
    pub length: Option<usize>,
    pub outcome: &'static str,
}

#[derive(Default)]
pub(super) struct Heat {
    pub entrants: Vec<Entrant>,
    /// How many have finished, and the search of the next.
    finished: usize,
    search: Option<TextbookSearch>,
}

impl Heat {
    /// Adds `method` at the end, unless it takes part already.
    pub fn enter(&mut self, method: Method) {
        if self.entrants.iter().all(|entrant| entrant.method != method) {
            let counts = SearchCounts::default();
            self.entrants.push(Entrant { method, counts, length: None, outcome: "waiting" });
        }
    }

    /// The entrant with `method`, if it has finished.
    pub fn result(&self, method: Method) -> Option<&Entrant> {
        self.entrants[..self.finished].iter().find(|entrant| entrant.method == method)
    }

    pub fn is_running(&self) -> bool {
        self.finished < self.entrants.len()
    }

    pub fn work(&mut self, puzzle: &Sliding) -> Flow {
        let Some(entrant) = self.entrants.get_mut(self.finished) else { return Flow::Done };
        let start = || TextbookSearch::new(puzzle, entrant.method).ok();
        let Some(mut search) = self.search.take().or_else(|| Some(start()?.with_budget(BUDGET)))
        else {
            entrant.outcome = "board too large";
            self.finished += 1;
            return Flow::Working;
        };
        let flow = search.step(SLICE);
        let state = search.finding();
        entrant.counts = search.counts();
        entrant.length = match &state {
            SearchState::Solved { moves, .. } => Some(moves.len()),
            _ => None,
        };
        entrant.outcome = match state {
            _ if flow == Flow::Working => "running",
            SearchState::Solved { is_minimal: true, .. } => "minimal",
            SearchState::Solved { .. } => "solved",
            _ if entrant.counts.generated >= BUDGET => "out of nodes",
            _ if entrant.counts.frontier == 0 => "none within the limit",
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
        self.entrants[self.finished..].iter_mut().for_each(|entrant| entrant.outcome = "stopped");
        (self.finished, self.search) = (self.entrants.len(), None);
    }
}
