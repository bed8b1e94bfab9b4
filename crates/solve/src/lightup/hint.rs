//! The next step for a player.

use ninefold_core::lightup::{CellContent, LightUp};
use ninefold_core::{Position, Status};
use ninefold_protocol::lightup::LightUpExplanation as Reason;
use ninefold_protocol::{Progress, SolveResult, Unsolvable};

use super::knowledge::{Knowledge, Value};
use super::sat::{Sat, SatAnswer};
use super::step::HintStep;
use crate::job::{Flow, Job};

/// How much work goes into looking for a forced cell among many solutions: about half a second.
const SEARCH_WORK: u64 = 10_000_000;

enum HintStage {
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
pub(super) struct HintSearch {
    position: LightUp,
    /// The player's lights and marks.
    moves: Vec<(usize, bool)>,
    sat: Sat,
    known: Knowledge,
    solution: Vec<bool>,
    stage: HintStage,
    best: Option<HintStep>,
}

impl HintSearch {
    pub fn new(position: LightUp) -> Self {
        let lights = position.cells_with(CellContent::Light).into_iter().map(|cell| (cell, true));
        let marks = position.cells_with(CellContent::Mark).into_iter().map(|cell| (cell, false));
        let is_won = position.status() == Status::Won;
        let (put, reason) = (CellContent::Nothing, Reason::AlreadySolved);
        let nothing = HintStep { put, targets: Vec::new(), involved: Vec::new(), reason };
        Self {
            moves: lights.chain(marks).collect(),
            sat: Sat::new(position.board()),
            known: Knowledge::new(position.board()),
            solution: Vec::new(),
            stage: if is_won { HintStage::Done } else { HintStage::Check },
            best: is_won.then_some(nothing),
            position,
        }
    }

    fn has_light(&self, cell: usize) -> bool {
        self.position.at(cell) == Some(CellContent::Light)
    }

    fn conclude(&mut self, step: HintStep) -> HintStage {
        self.best = Some(step);
        HintStage::Done
    }

    fn check(&mut self) -> HintStage {
        match self.sat.ask(&self.moves) {
            None => return HintStage::Check,
            Some(SatAnswer::None(together)) => return HintStage::Compare(together),
            Some(SatAnswer::Found(solution)) => self.solution = solution,
        }
        for &(cell, light) in &self.moves {
            if self.known.is_free(cell) {
                self.known.assign(cell, if light { Value::Light } else { Value::NoLight }, cell);
            }
        }
        self.known.settle();
        match self.known.easiest_step() {
            Some(step) => self.conclude(step),
            None => HintStage::Starve(0),
        }
    }

    fn compare(&mut self, together: Vec<usize>) -> HintStage {
        match self.sat.ask(&[]) {
            None => HintStage::Compare(together),
            Some(SatAnswer::None(_)) => HintStage::Done,
            Some(SatAnswer::Found(solution)) => {
                let differs = |&cell: &usize| solution[cell] != self.has_light(cell);
                let suspects = together.iter().copied().filter(differs).collect();
                HintStage::Blame { together, suspects, next: 0 }
            }
        }
    }

    /// With several solutions, moves may be wrong only together.
    fn blame(&mut self, together: Vec<usize>, suspects: Vec<usize>, next: usize) -> HintStage {
        let cell = *suspects.get(next).unwrap_or(&suspects[0]);
        let (place, is_light) = (self.known.place(cell), self.has_light(cell));
        let (involved, reason) = if next == suspects.len() {
            (together, Reason::JointMistake { place, is_light })
        } else {
            match self.sat.ask(&[(cell, is_light)]) {
                None => return HintStage::Blame { together, suspects, next },
                Some(SatAnswer::Found(_)) => {
                    return HintStage::Blame { together, suspects, next: next + 1 };
                }
                Some(SatAnswer::None(_)) => (Vec::new(), Reason::Mistake { place, is_light }),
            }
        };
        let targets = vec![cell];
        self.conclude(HintStep { put: CellContent::Nothing, targets, involved, reason })
    }

    fn next_free(&self, from: usize) -> Option<usize> {
        (from..self.solution.len()).find(|&cell| self.known.is_free(cell))
    }

    /// Of the medium steps, one that opens up an easy step is worth more than the first.
    fn starve(&mut self, from: usize) -> HintStage {
        let Some(cell) = self.next_free(from) else {
            let pair = || (0..self.solution.len()).find_map(|cell| self.known.pair_step(cell));
            let step = self.best.take().or_else(pair);
            return step.map_or(HintStage::Assume(0, usize::MAX), |step| self.conclude(step));
        };
        if let Some(step) = self.known.starving_step(cell) {
            if self.known.leads_on(cell) {
                return self.conclude(step);
            }
            self.best.get_or_insert(step);
        }
        HintStage::Starve(cell + 1)
    }

    fn assume(&mut self, from: usize, mut shortest: usize) -> HintStage {
        let Some(cell) = self.next_free(from) else {
            return if self.best.is_some() { HintStage::Done } else { self.begin_search() };
        };
        // What a solution has can't lead to a conflict, so only the opposite is worth assuming.
        let value = if self.solution[cell] { Value::NoLight } else { Value::Light };
        if let Some((length, step)) = self.known.assumption_step(cell, value)
            && length < shortest
        {
            (shortest, self.best) = (length, Some(step));
        }
        HintStage::Assume(cell + 1, shortest)
    }

    fn begin_search(&mut self) -> HintStage {
        let free = (0..self.solution.len()).rev().filter(|&cell| self.known.is_free(cell));
        let (lights, others): (Vec<usize>, Vec<usize>) = free.partition(|&at| self.solution[at]);
        self.best = self.choice(false);
        HintStage::Search { cells: [others, lights].concat(), until: self.sat.work + SEARCH_WORK }
    }

    /// A light that can go on the board, though it may not have to. It may be proved that no move is forced.
    fn choice(&self, is_proved: bool) -> Option<HintStep> {
        let cell = (0..self.solution.len()).find(|&at| self.solution[at] && !self.has_light(at))?;
        let reason = Reason::Choice { place: self.known.place(cell), is_proved };
        Some(HintStep::single(CellContent::Light, cell, reason))
    }

    fn search(&mut self, mut cells: Vec<usize>, until: u64) -> HintStage {
        let Some(&cell) = cells.last() else {
            self.best = self.choice(true);
            return HintStage::Done;
        };
        let light = self.solution[cell];
        match self.sat.ask(&[&self.moves[..], &[(cell, !light)]].concat()) {
            None | Some(SatAnswer::Found(_)) if self.sat.work > until => return HintStage::Done,
            None => {}
            Some(SatAnswer::Found(other)) => cells.retain(|&at| other[at] == self.solution[at]),
            Some(SatAnswer::None(_)) => {
                let put = if light { CellContent::Light } else { CellContent::Mark };
                let reason = Reason::DeepSearch { place: self.known.place(cell), is_light: light };
                return self.conclude(HintStep::single(put, cell, reason));
            }
        }
        HintStage::Search { cells, until }
    }
}

impl Job for HintSearch {
    type Finding = SolveResult;

    fn step(&mut self, budget: u64) -> Flow {
        let end = (self.sat.work + self.known.work).saturating_add(budget);
        while self.sat.work + self.known.work <= end {
            self.stage = match std::mem::replace(&mut self.stage, HintStage::Done) {
                HintStage::Check => self.check(),
                HintStage::Compare(together) => self.compare(together),
                HintStage::Blame { together, suspects, next } => {
                    self.blame(together, suspects, next)
                }
                HintStage::Starve(from) => self.starve(from),
                HintStage::Assume(from, shortest) => self.assume(from, shortest),
                HintStage::Search { cells, until } => self.search(cells, until),
                HintStage::Done => return Flow::Done,
            };
        }
        Flow::Working
    }

    fn finding(&self) -> SolveResult {
        match (&self.best, &self.stage) {
            (Some(step), _) => SolveResult::Solved(step.solution(self.known.size)),
            (None, HintStage::Done) => SolveResult::Unsolvable(Unsolvable::NoSolution),
            (None, _) => SolveResult::Searching(Progress::NoStepYet),
        }
    }
}
