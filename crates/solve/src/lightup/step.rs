//! Single steps, with their reasons in words.

use ninefold_core::lightup::Put;
use ninefold_core::{Difficulty, Params, Reply, Size, Verdict};

use super::knowledge::{Conflict, Easy, Knowledge, Value};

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

    /// `3 at row 2, column 5`.
    fn clue_name(&self, cell: usize) -> String {
        format!("{} at {}", self.number(cell).unwrap_or(0), self.place(cell))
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

    /// What a conflict comes to, to follow "would leave".
    fn plight(&self, conflict: Conflict) -> String {
        match conflict {
            Conflict::TooMany(cell) => format!("the {} with too many lights", self.clue_name(cell)),
            Conflict::TooFew(cell) => {
                format!("the {} with too few free neighbours", self.clue_name(cell))
            }
            Conflict::Dark(cell) => format!("no way to light the cell at {}", self.place(cell)),
        }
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
        let (clue, place) = (self.clue_name(cell), self.place(cell));
        let number = usize::from(self.number(cell).unwrap_or(0));
        let count = COUNTS[targets.len()];
        let reason = match easy {
            Easy::Needy if targets.len() == 1 => {
                format!("The {clue} has only one free neighbour left, so a light goes there.")
            }
            Easy::Needy if targets.len() < number => format!(
                "The {clue} needs {count} more lights and has only {count} free neighbours left."
            ),
            Easy::Needy => {
                format!("The {clue} has only {count} free neighbours, so each gets a light.")
            }
            Easy::Full if number == 0 => format!("The {clue} allows no light beside it."),
            Easy::Full => {
                let lights = if number == 1 { "its light" } else { "all its lights" };
                format!("The {clue} has {lights}, so no other goes beside it.")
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
        Some(Step {
            kind: Difficulty::Medium.name(),
            put: Put::Mark,
            targets: vec![cell],
            involved: [vec![conflict.cell()], self.free_scope(conflict.cell())].concat(),
            reason: format!(
                "A light at {} would leave {}.",
                self.place(cell),
                self.plight(conflict)
            ),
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
            let (first, second) = (self.clue_name(needy), self.clue_name(other));
            let lights: Vec<usize> =
                own.iter().copied().filter(|at| !shared.contains(at)).collect();
            let (put, targets, reason) = if !lights.is_empty() {
                let reason = format!(
                    "The {second} allows only one light on the two cells that it shares with the \
                     {first}, which therefore needs all its other free neighbours."
                );
                (Put::Light, lights, reason)
            } else if !rest.is_empty() {
                let reason = format!(
                    "The {first} needs a light on one of the two cells that it shares with the \
                     {second}, which therefore can't have one anywhere else."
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
        let (put, premise) = match value {
            Value::Light => (Put::Mark, "A light"),
            _ => (Put::Light, "Having no light"),
        };
        let places: Vec<String> = chain.lights.iter().map(|&light| self.place(light)).collect();
        let forces = match places.as_slice() {
            // With no light forced, all that can have happened is that a clue was filled.
            [] => format!("fill the {}", self.clue_name(*chain.causes.last().unwrap_or(&cell))),
            [only] => format!("force a light at {only}"),
            [first, second] => format!("force lights at {first} and {second}"),
            [first, ..] => format!("force {} lights, the first at {first}", places.len()),
        };
        let (place, plight) = (self.place(cell), self.plight(conflict));
        let reason = format!("{premise} at {place} would {forces}, leaving {plight}.");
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
