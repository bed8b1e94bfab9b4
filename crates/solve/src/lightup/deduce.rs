//! Medium and hard steps: those that start from an assumption.
//!
//! Each kind of step stays possible as more becomes known. So what a grade can find out doesn't
//! depend on the order of the steps, and neither does what a seed deals.

use ninefold_core::Difficulty;
use ninefold_core::lightup::Board;

use super::knowledge::{Conflict, Knowledge, Value};

impl Knowledge {
    /// The clue or cell that a light on the free `cell` would starve by its beams alone.
    pub fn starved_by(&mut self, cell: usize) -> Option<Conflict> {
        let start = self.trail().len();
        self.assign(cell, Value::Light, cell);
        let outcome = (start..self.trail().len()).try_for_each(|index| {
            let shone_on = self.trail()[index].cell.into();
            self.for_each_affected(shone_on, |known, other| known.easy_step(other).map(drop))
        });
        self.take_back(start);
        outcome.err()
    }

    /// Whether ruling out a light on the free `cell` would open up an easy step.
    pub fn leads_on(&mut self, cell: usize) -> bool {
        let (start, mut leads_on) = (self.trail().len(), false);
        self.assign(cell, Value::NoLight, cell);
        let outcome = self.for_each_affected(cell, |known, other| {
            leads_on |= known.easy_step(other)?.is_some();
            Ok(())
        });
        self.take_back(start);
        leads_on && outcome.is_ok()
    }

    /// Assumes `value` on the free `cell`, follows it with easy steps and, if they end in a
    /// conflict, shows that to `examine` before all is taken back.
    pub fn refute<T>(
        &mut self,
        cell: usize,
        value: Value,
        examine: impl FnOnce(&Self, Conflict) -> T,
    ) -> Option<T> {
        let start = self.trail().len();
        self.assign(cell, value, cell);
        let found = self.follow().err().map(|conflict| examine(self, conflict));
        self.take_back(start);
        found
    }

    /// Makes steps up to `difficulty` until none is left or `enough` is known, and says whether it
    /// is. A pair of clues shows nothing that an assumption doesn't, so only hints look for pairs.
    pub fn deduce(&mut self, difficulty: Difficulty, enough: impl Fn(&Self) -> bool) -> bool {
        let mut attempt = || {
            self.take_easy_steps()?;
            // The medium steps go first since they are cheap, and leave fewer cells to try.
            for grade in [Difficulty::Medium, Difficulty::Hard] {
                if grade <= difficulty {
                    self.go_round(grade, &enough)?;
                }
            }
            Ok::<_, Conflict>(enough(self))
        };
        attempt().unwrap_or(false)
    }

    /// Tries cell after cell until a whole round has shown nothing.
    fn go_round(
        &mut self,
        grade: Difficulty,
        enough: &impl Fn(&Self) -> bool,
    ) -> Result<(), Conflict> {
        let area = self.size.area();
        let mut left = if enough(self) { 0 } else { area };
        for cell in (0..area).cycle() {
            if left == 0 {
                break;
            }
            left -= 1;
            if let Some(value) = self.is_free(cell).then(|| self.forced(cell, grade)).flatten() {
                self.assign(cell, value, cell);
                self.follow()?;
                left = if enough(self) { 0 } else { area };
            }
        }
        Ok(())
    }

    /// The value that a medium or hard step gives the free `cell`.
    fn forced(&mut self, cell: usize, grade: Difficulty) -> Option<Value> {
        if grade == Difficulty::Medium {
            return self.starved_by(cell).map(|_| Value::NoLight);
        }
        self.refute(cell, Value::Light, |_, _| Value::NoLight)
            .or_else(|| self.refute(cell, Value::NoLight, |_, _| Value::Light))
    }
}

/// The hardest step that solving `board` needs, or `None` if no such steps solve it: then it has no
/// solution, or several, or takes a deep search.
pub fn grade(board: &Board) -> Option<Difficulty> {
    let mut grades = Difficulty::NAMED.into_iter().map(|(_, difficulty)| difficulty);
    grades.find(|&difficulty| Knowledge::new(board).deduce(difficulty, Knowledge::is_complete))
}
