//! Single steps, with their reasons in words.

use ninefold_core::lightup::Put;
use ninefold_core::{Difficulty, Params, Reply, Size, Verdict};

use super::knowledge::{Conflict, Easy, Knowledge, Value};
use super::refutation::Refutation;

const COUNTS: [&str; 5] = ["no", "one", "two", "three", "four"];

/// Something to do on the board, and why.
pub(super) struct Step {
    /// `easy`, `medium` or `hard`; else `search`, `choice` or `mistake`.
    pub kind: &'static str,
    pub put: Put,
    pub targets: Vec<usize>,
    /// The other cells that the reason speaks of.
    pub involved: Vec<usize>,
    pub reason: String,
}

impl Step {
    pub fn reply(&self, size: Size) -> Reply {
        let mut cells = self.targets.clone();
        for cell in &self.involved {
            if !cells.contains(cell) {
                cells.push(*cell);
            }
        }
        Reply {
            verdict: Verdict::Solved,
            moves: self.put.moves(size, &self.targets).trim_end().into(),
            cells,
            message: self.reason.clone(),
            details: Params::new().with("kind", self.kind),
        }
    }
}

/// The steps that an assumption took to its conflict, without those that played no part.
struct Chain {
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
    fn place(&self, cell: usize) -> String {
        self.size().place(cell)
    }

    /// The number on `cell`, or 0 if it has none, and its place.
    fn clue(&self, cell: usize) -> (u8, String) {
        (self.number(cell).unwrap_or(0), self.place(cell))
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
    pub fn easiest_step(&self) -> Option<Step> {
        let steps = (0..self.size().area()).filter_map(|at| Some((at, self.easy_step(at).ok()??)));
        let (cell, easy) = steps.min_by_key(|(_, easy)| match easy {
            Easy::Needy => 0,
            Easy::Full => 1,
            Easy::OnlySource(_) => 2,
        })?;
        let targets = self.free_scope(cell);
        let (number, place) = self.clue(cell);
        let count = COUNTS[targets.len()];
        let reason = match easy {
            Easy::Needy if targets.len() == 1 => format!(
                "The {number} at {place} has only one free neighbour left, so a light goes there."
            ),
            Easy::Needy if targets.len() < usize::from(number) => format!(
                "The {number} at {place} needs {count} more lights and has only {count} free \
                 neighbours left."
            ),
            Easy::Needy => format!(
                "The {number} at {place} has only {count} free neighbours, so each gets a light."
            ),
            Easy::Full if number == 0 => {
                format!("The {number} at {place} allows no light beside it.")
            }
            Easy::Full if number == 1 => {
                format!("The {number} at {place} has its light, so no other goes beside it.")
            }
            Easy::Full => {
                format!("The {number} at {place} has all its lights, so no other goes beside it.")
            }
            Easy::OnlySource(source) if source == cell => {
                format!("No other cell can light the cell at {place}, so it gets a light itself.")
            }
            Easy::OnlySource(source) => {
                format!("Only a light at {} can reach the cell at {place}.", self.place(source))
            }
        };
        let put = if easy == Easy::Full { Put::Mark } else { Put::Light };
        Some(Step { kind: Difficulty::Easy.name(), put, targets, involved: vec![cell], reason })
    }

    /// The medium step on the free `cell`, if it has one.
    pub fn starving_step(&mut self, cell: usize) -> Option<Step> {
        let conflict = self.starved_by(cell)?;
        let place = self.place(cell);
        let (number, end) = self.clue(conflict.cell());
        let reason = match conflict {
            Conflict::TooMany(_) => format!(
                "A light at {place} would leave the {number} at {end} with too many lights."
            ),
            Conflict::TooFew(_) => format!(
                "A light at {place} would leave the {number} at {end} with too few free \
                 neighbours."
            ),
            Conflict::Dark(_) => {
                format!("A light at {place} would leave no way to light the cell at {end}.")
            }
        };
        Some(Step {
            kind: Difficulty::Medium.name(),
            put: Put::Mark,
            targets: vec![cell],
            involved: [vec![conflict.cell()], self.free_scope(conflict.cell())].concat(),
            reason,
        })
    }

    /// A step from the clue on `needy` and one at its corner: where the first needs as many of the
    /// two cells between them as the second can spare, the other neighbours of both are settled.
    pub fn pair_step(&self, needy: usize) -> Option<Step> {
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
            let (number, place) = self.clue(needy);
            let (other_number, other_place) = self.clue(other);
            let lights: Vec<usize> =
                own.iter().copied().filter(|at| !shared.contains(at)).collect();
            let (put, targets, reason) = if !lights.is_empty() {
                let reason = format!(
                    "The {other_number} at {other_place} allows only one light on the two cells \
                     that it shares with the {number} at {place}, which therefore needs all its \
                     other free neighbours."
                );
                (Put::Light, lights, reason)
            } else if !rest.is_empty() {
                let reason = format!(
                    "The {number} at {place} needs a light on one of the two cells that it shares \
                     with the {other_number} at {other_place}, which therefore can't have one \
                     anywhere else."
                );
                (Put::Mark, rest, reason)
            } else {
                return None;
            };
            let involved = [vec![needy, other], shared].concat();
            Some(Step { kind: Difficulty::Hard.name(), put, targets, involved, reason })
        })
    }

    /// The step that assuming `value` on the free `cell` leads to, and how long its reasoning is.
    pub fn assumption_step(&mut self, cell: usize, value: Value) -> Option<(usize, Step)> {
        let start = self.trail().len();
        let (chain, conflict) =
            self.refute(cell, value, |known, conflict| (known.chain(start, conflict), conflict))?;
        let refutation = Refutation {
            place: self.place(cell),
            forced: chain.lights.iter().map(|&light| self.place(light)).collect(),
            first_clue: self.clue(*chain.causes.last().unwrap_or(&cell)),
            conflict,
            conflict_clue: self.clue(conflict.cell()),
        };
        let (put, reason) = match value {
            Value::Light => (Put::Mark, refutation.against_a_light()),
            _ => (Put::Light, refutation.against_no_light()),
        };
        // A mark that opens up nothing is worth less than a slightly longer way to one that does.
        let is_idle = put == Put::Mark && !self.leads_on(cell);
        let length = chain.causes.len() + 2 * usize::from(is_idle);
        let involved = [vec![conflict.cell()], chain.lights, chain.causes].concat();
        let kind = Difficulty::Hard.name();
        Some((length, Step { kind, put, targets: vec![cell], involved, reason }))
    }

    /// Walks back from `conflict` to the assumption at `start` of the trail.
    fn chain(&self, start: usize, conflict: Conflict) -> Chain {
        let mut matters = vec![false; self.size().area()];
        // Too few lights is down to the cells without one, too many to those with one.
        let blame = |matters: &mut [bool], cause: usize, value: Value| {
            for cell in self.scope(cause) {
                matters[cell] |= self.value(cell) == value;
            }
        };
        let too_many = matches!(conflict, Conflict::TooMany(_));
        blame(&mut matters, conflict.cell(), if too_many { Value::Light } else { Value::NoLight });
        let mut chain = Chain { lights: Vec::new(), causes: Vec::new() };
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
