//! Single steps, with their reasons.

use ninefold_core::Size;
use ninefold_core::lightup::CellContent;
use ninefold_protocol::lightup::{Clue, Contradiction, LightUpExplanation as Reason};
use ninefold_protocol::{Explanation, Place, Solution};

use super::knowledge::{Conflict, EasyStep, Knowledge, Value};

/// Something to do on the board, and why.
pub(super) struct HintStep {
    pub put: CellContent,
    pub targets: Vec<usize>,
    /// The other cells that the reason speaks of.
    pub involved: Vec<usize>,
    pub reason: Reason,
}

impl HintStep {
    /// A step whose reason speaks of no other cell than the one that it is on.
    pub fn single(put: CellContent, cell: usize, reason: Reason) -> Self {
        Self { put, targets: vec![cell], involved: Vec::new(), reason }
    }

    pub fn solution(&self, size: Size) -> Solution {
        let mut cells = self.targets.clone();
        for cell in &self.involved {
            if !cells.contains(cell) {
                cells.push(*cell);
            }
        }
        Solution {
            moves: self.put.moves(size, &self.targets).trim_end().into(),
            cells,
            is_best: false,
            explanation: Explanation::LightUp(self.reason.clone()),
        }
    }
}

/// The steps that an assumption took to its conflict, without those that played no part.
struct ImplicationChain {
    /// The lights that it forced, in order.
    lights: Vec<usize>,
    /// The clues and dark cells that forced something, last first.
    causes: Vec<usize>,
}

impl Conflict {
    fn cell(self) -> usize {
        let (Self::TooMany(cell) | Self::TooFew(cell) | Self::Dark(cell)) = self;
        cell
    }
}

impl Knowledge {
    pub fn place(&self, cell: usize) -> Place {
        Place::new(self.size, cell)
    }

    fn clue(&self, cell: usize) -> Clue {
        Clue { number: self.number(cell).unwrap_or(0), place: self.place(cell) }
    }

    fn contradiction(&self, conflict: Conflict) -> Contradiction {
        match conflict {
            Conflict::TooMany(cell) => Contradiction::TooMany(self.clue(cell)),
            Conflict::TooFew(cell) => Contradiction::TooFew(self.clue(cell)),
            Conflict::Dark(cell) => Contradiction::Dark(self.place(cell)),
        }
    }

    /// The cells whose values matter to the clue or open cell on `cell`.
    fn scope(&self, cell: usize) -> Vec<usize> {
        match self.number(cell) {
            Some(_) => self.beside(cell).collect(),
            None => self.sight(cell).collect(),
        }
    }

    fn free_scope(&self, cell: usize) -> Vec<usize> {
        self.scope(cell).into_iter().filter(|&other| self.is_free(other)).collect()
    }

    /// The plainest easy step: a clue's before a dark cell's, and lights before marks.
    pub fn easiest_step(&self) -> Option<HintStep> {
        let steps = (0..self.size.area()).filter_map(|at| Some((at, self.easy_step(at).ok()??)));
        let (cell, easy) = steps.min_by_key(|(_, easy)| match easy {
            EasyStep::Needy => 0,
            EasyStep::Full => 1,
            EasyStep::OnlySource(_) => 2,
        })?;
        let targets = self.free_scope(cell);
        let reason = match easy {
            EasyStep::Needy => Reason::NeedsAll { clue: self.clue(cell), free: targets.len() },
            EasyStep::Full => Reason::Satisfied { clue: self.clue(cell) },
            EasyStep::OnlySource(source) => {
                Reason::OnlySource { dark: self.place(cell), source: self.place(source) }
            }
        };
        let put = if easy == EasyStep::Full { CellContent::Mark } else { CellContent::Light };
        Some(HintStep { put, targets, involved: vec![cell], reason })
    }

    /// The medium step on the free `cell`, if it has one.
    pub fn starving_step(&mut self, cell: usize) -> Option<HintStep> {
        let conflict = self.starved_by(cell)?;
        let contradiction = self.contradiction(conflict);
        let reason = Reason::Starves { place: self.place(cell), contradiction };
        let involved = [vec![conflict.cell()], self.free_scope(conflict.cell())].concat();
        Some(HintStep { put: CellContent::Mark, targets: vec![cell], involved, reason })
    }

    /// A step from the clue on `needy` and one at its corner: where the first needs as many of the
    /// two cells between them as the second can spare, the other neighbours of both are settled.
    pub fn pair_step(&self, needy: usize) -> Option<HintStep> {
        let (needs, free) = self.demand(needy)?;
        let own = self.free_scope(needy);
        let mut others = own.iter().flat_map(|&cell| self.beside(cell)).filter(|&at| at != needy);
        others.find_map(|other| {
            let (other_needs, _) = self.demand(other)?;
            let (shared, rest): (Vec<usize>, Vec<usize>) =
                self.free_scope(other).into_iter().partition(|cell| own.contains(cell));
            if shared.len() != 2 || other_needs != 1 || needs != free - 1 {
                return None;
            }
            let involved = [&[needy, other], &shared[..]].concat();
            let (needy, other) = (self.clue(needy), self.clue(other));
            let lights: Vec<usize> =
                own.iter().copied().filter(|at| !shared.contains(at)).collect();
            let (put, targets, reason) = if !lights.is_empty() {
                (CellContent::Light, lights, Reason::PairForcesLights { needy, other })
            } else if !rest.is_empty() {
                (CellContent::Mark, rest, Reason::PairForbidsLights { needy, other })
            } else {
                return None;
            };
            Some(HintStep { put, targets, involved, reason })
        })
    }

    /// The step that assuming `value` on the free `cell` leads to, and how long its reasoning is.
    pub fn assumption_step(&mut self, cell: usize, value: Value) -> Option<(usize, HintStep)> {
        let start = self.trail().len();
        let (chain, conflict) =
            self.refute(cell, value, |known, conflict| (known.chain(start, conflict), conflict))?;
        let is_light = value == Value::Light;
        let reason = Reason::Refuted {
            is_light,
            place: self.place(cell),
            forced: chain.lights.iter().map(|&light| self.place(light)).collect(),
            first_clue: self.clue(*chain.causes.last().unwrap_or(&cell)),
            contradiction: self.contradiction(conflict),
        };
        let put = if is_light { CellContent::Mark } else { CellContent::Light };
        // A mark that opens up nothing is worth less than a slightly longer way to one that does.
        let is_idle = put == CellContent::Mark && !self.leads_on(cell);
        let length = chain.causes.len() + 2 * usize::from(is_idle);
        let involved = [vec![conflict.cell()], chain.lights, chain.causes].concat();
        Some((length, HintStep { put, targets: vec![cell], involved, reason }))
    }

    /// Walks back from `conflict` to the assumption at `start` of the trail.
    fn chain(&self, start: usize, conflict: Conflict) -> ImplicationChain {
        let mut matters = vec![false; self.size.area()];
        // Too few lights is down to the cells without one, too many to those with one.
        let blame = |matters: &mut [bool], cause: usize, value: Value| {
            for cell in self.scope(cause) {
                matters[cell] |= self.value(cell) == value;
            }
        };
        let too_many = matches!(conflict, Conflict::TooMany(_));
        blame(&mut matters, conflict.cell(), if too_many { Value::Light } else { Value::NoLight });
        let mut chain = ImplicationChain { lights: Vec::new(), causes: Vec::new() };
        for entry in self.trail()[start + 1..].iter().rev() {
            let (cell, cause) = (usize::from(entry.cell), usize::from(entry.cause));
            if !matters[cell] {
                continue;
            }
            if entry.by_beam {
                matters[cause] = true;
                continue;
            }
            if self.value(cell) == Value::Light {
                chain.lights.push(cell);
                blame(&mut matters, cause, Value::NoLight);
            } else {
                blame(&mut matters, cause, Value::Light);
            }
            chain.causes.push(cause);
        }
        chain.lights.reverse();
        chain.causes.dedup();
        chain
    }
}
