//! The next step for a player.

use ninefold_core::lightup::{LightUp, Put};
use ninefold_core::{Position, Reply, Status, Verdict};

use super::knowledge::{Knowledge, Value};
use super::reasons;
use super::sat::{Outcome, Sat};
use super::solver::NO_SOLUTION;
use super::step::Step;
use crate::{Flow, Job};

/// How much work goes into looking for a forced cell among many solutions: about half a second.
const SEARCH_WORK: u64 = 10_000_000;

enum Stage {
    /// Looking for a solution that keeps all the player's moves.
    Check,
    /// There is none, because of these moves. Looking for any solution.
    Compare(Vec<usize>),
    /// Asking of each of `suspects`, from `next` on, whether it is wrong by itself.
    Blame {
        together: Vec<usize>,
        suspects: Vec<usize>,
        next: usize,
    },
    /// Trying for a medium step, from this cell on.
    Starve(usize),
    /// Trying for the shortest assumption, from this cell on; the best so far is this long.
    Assume(usize, usize),
    /// Asking of each of these cells, last first, whether all solutions agree on it.
    Search {
        cells: Vec<usize>,
        until: u64,
    },
    Done,
}

/// Finds the easiest step that is forced, or else the move where the player went wrong.
///
/// The reply's `cells` begin with those that its moves are on. In its `details`,
/// `kind` is `easy`, `medium`, `hard`, `search` (forced, but no short reason shows
/// it), `choice` (not forced) or `mistake`.
pub struct Hint {
    position: LightUp,
    /// The player's lights and marks.
    moves: Vec<(usize, bool)>,
    sat: Sat,
    known: Knowledge,
    solution: Vec<bool>,
    stage: Stage,
    best: Option<Step>,
}

impl Hint {
    /// A job that has done nothing yet.
    pub fn new(position: LightUp) -> Self {
        let lights = position.cells_with(Put::Light).into_iter().map(|cell| (cell, true));
        let marks = position.cells_with(Put::Mark).into_iter().map(|cell| (cell, false));
        Self {
            moves: lights.chain(marks).collect(),
            sat: Sat::new(position.board()),
            known: Knowledge::new(position.board()),
            solution: Vec::new(),
            stage: if position.status() == Status::Won { Stage::Done } else { Stage::Check },
            best: None,
            position,
        }
    }

    fn place(&self, cell: usize) -> String {
        self.known.size().place(cell)
    }

    fn has_light(&self, cell: usize) -> bool {
        self.position.at(cell) == Some(Put::Light)
    }

    fn conclude(&mut self, step: Step) -> Stage {
        self.best = Some(step);
        Stage::Done
    }

    fn check(&mut self) -> Stage {
        match self.sat.ask(&self.moves) {
            None => return Stage::Check,
            Some(Outcome::None(together)) => return Stage::Compare(together),
            Some(Outcome::Found(solution)) => self.solution = solution,
        }
        for &(cell, light) in &self.moves {
            if self.known.is_free(cell) {
                self.known.assign(cell, if light { Value::Light } else { Value::NoLight }, cell);
            }
        }
        self.known.settle();
        match self.known.easiest_step() {
            Some(step) => self.conclude(step),
            None => Stage::Starve(0),
        }
    }

    fn compare(&mut self, together: Vec<usize>) -> Stage {
        match self.sat.ask(&[]) {
            None => Stage::Compare(together),
            Some(Outcome::None(_)) => Stage::Done,
            Some(Outcome::Found(solution)) => {
                let differs = |&cell: &usize| solution[cell] != self.has_light(cell);
                let suspects = together.iter().copied().filter(differs).collect();
                Stage::Blame { together, suspects, next: 0 }
            }
        }
    }

    /// With several solutions, moves may be wrong only together.
    fn blame(&mut self, together: Vec<usize>, suspects: Vec<usize>, next: usize) -> Stage {
        let cell = *suspects.get(next).unwrap_or(&suspects[0]);
        let (place, light) = (self.place(cell), self.has_light(cell));
        let (involved, reason) = if next == suspects.len() {
            (together, reasons::wrong_together(light, &place))
        } else {
            match self.sat.ask(&[(cell, light)]) {
                None => return Stage::Blame { together, suspects, next },
                Some(Outcome::Found(_)) => {
                    return Stage::Blame { together, suspects, next: next + 1 };
                }
                Some(Outcome::None(_)) => (Vec::new(), reasons::wrong(light, &place)),
            }
        };
        let targets = vec![cell];
        self.conclude(Step { kind: "mistake", put: Put::Nothing, targets, involved, reason })
    }

    fn next_free(&self, from: usize) -> Option<usize> {
        (from..self.solution.len()).find(|&cell| self.known.is_free(cell))
    }

    /// Of the medium steps, one that opens up an easy step is worth more than the first.
    fn starve(&mut self, from: usize) -> Stage {
        let Some(cell) = self.next_free(from) else {
            if self.best.is_none() {
                self.best = (0..self.solution.len()).find_map(|cell| self.known.pair_step(cell));
            }
            return if self.best.is_some() { Stage::Done } else { Stage::Assume(0, usize::MAX) };
        };
        if let Some(step) = self.known.starving_step(cell) {
            if self.known.leads_on(cell) {
                return self.conclude(step);
            }
            self.best.get_or_insert(step);
        }
        Stage::Starve(cell + 1)
    }

    fn assume(&mut self, from: usize, mut shortest: usize) -> Stage {
        let Some(cell) = self.next_free(from) else {
            return if self.best.is_some() { Stage::Done } else { self.begin_search() };
        };
        // What a solution has can't lead to a conflict, so only the opposite is worth assuming.
        let value = if self.solution[cell] { Value::NoLight } else { Value::Light };
        if let Some((length, step)) = self.known.assumption_step(cell, value)
            && length < shortest
        {
            (shortest, self.best) = (length, Some(step));
        }
        Stage::Assume(cell + 1, shortest)
    }

    fn begin_search(&mut self) -> Stage {
        let free = (0..self.solution.len()).rev().filter(|&cell| self.known.is_free(cell));
        let (lights, others): (Vec<usize>, Vec<usize>) = free.partition(|&at| self.solution[at]);
        self.best = self.choice(reasons::none_found_forced);
        Stage::Search { cells: [others, lights].concat(), until: self.sat.work + SEARCH_WORK }
    }

    /// A light that can go on the board, though it may not have to.
    fn choice(&self, reason: fn(&str) -> String) -> Option<Step> {
        let cell = (0..self.solution.len()).find(|&at| self.solution[at] && !self.has_light(at))?;
        let reason = reason(&self.place(cell));
        Some(Step {
            kind: "choice",
            put: Put::Light,
            targets: vec![cell],
            involved: vec![],
            reason,
        })
    }

    fn search(&mut self, mut cells: Vec<usize>, until: u64) -> Stage {
        let Some(&cell) = cells.last() else {
            self.best = self.choice(reasons::none_forced);
            return Stage::Done;
        };
        let light = self.solution[cell];
        match self.sat.ask(&[&self.moves[..], &[(cell, !light)]].concat()) {
            None | Some(Outcome::Found(_)) if self.sat.work > until => return Stage::Done,
            None => {}
            Some(Outcome::Found(other)) => cells.retain(|&at| other[at] == self.solution[at]),
            Some(Outcome::None(_)) => {
                let put = if light { Put::Light } else { Put::Mark };
                let reason = reasons::by_search(light, &self.place(cell));
                let targets = vec![cell];
                return self.conclude(Step {
                    kind: "search",
                    put,
                    targets,
                    involved: vec![],
                    reason,
                });
            }
        }
        Stage::Search { cells, until }
    }
}

impl Job for Hint {
    fn step(&mut self, budget: u64) -> Flow {
        let end = (self.sat.work + self.known.work).saturating_add(budget);
        while self.sat.work + self.known.work <= end {
            self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
                Stage::Check => self.check(),
                Stage::Compare(together) => self.compare(together),
                Stage::Blame { together, suspects, next } => self.blame(together, suspects, next),
                Stage::Starve(from) => self.starve(from),
                Stage::Assume(from, shortest) => self.assume(from, shortest),
                Stage::Search { cells, until } => self.search(cells, until),
                Stage::Done => return Flow::Done,
            };
        }
        Flow::Working
    }

    fn reply(&self) -> Reply {
        match (&self.best, &self.stage) {
            (Some(step), _) => step.reply(self.known.size()),
            (None, Stage::Done) if self.position.status() == Status::Won => {
                Reply::new(Verdict::Solved, "The puzzle is solved.")
            }
            (None, Stage::Done) => Reply::new(Verdict::Impossible, NO_SOLUTION),
            (None, _) => Reply::new(Verdict::Unknown, "No step has turned up yet."),
        }
    }
}
