//! One try for a shorter solution, by beam searches of a given width.
//!
//! A large board is solved a row or column at a time until what is left is small enough for tables.
//! Where a beam stalls, the constructive method finishes that line, so an attempt always ends.

use super::beam::{Beam, Limits, Outcome};
use super::construct;
use super::patterns::{self, Supply, TableGuide};
use super::pull::Pull;
use super::puzzle::Puzzle;

/// How many moves a beam may make with no better score: room to turn a corner, and to get there.
const PATIENCE: usize = 36;

/// On a board longer than this the tables miss too much to guide a beam.
const MAX_ROWS: usize = 7;

enum Stage {
    /// Between beams.
    Choosing,
    TopRow(Beam<Pull>),
    Remainder(Beam<TableGuide>),
}

/// How an attempt stands.
pub(super) enum Progress {
    Working,
    Found(Vec<u8>),
    /// It can't beat the solution that is known.
    Failed,
}

pub(super) struct Attempt {
    /// What is still to solve.
    puzzle: Puzzle,
    moves: Vec<u8>,
    width: usize,
    /// The length of the solution that is known.
    to_beat: usize,
    stage: Stage,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, width: usize, to_beat: usize) -> Self {
        Self { puzzle, moves: Vec::new(), width, to_beat, stage: Stage::Choosing }
    }

    fn limits(&self) -> Limits {
        let length = self.to_beat.saturating_sub(self.moves.len() + 1);
        Limits { width: self.width, length, patience: PATIENCE }
    }

    /// Works for a moment, counting `nodes`, and the `work` that isn't search.
    pub fn advance(&mut self, supply: &mut Supply, nodes: &mut u64, work: &mut u64) -> Progress {
        let outcome = match &mut self.stage {
            Stage::Choosing => return self.choose(supply, work),
            Stage::TopRow(beam) => beam.advance(nodes),
            Stage::Remainder(beam) => beam.advance(nodes),
        };
        let Some(outcome) = outcome else { return Progress::Working };
        match (std::mem::replace(&mut self.stage, Stage::Choosing), outcome) {
            (_, Outcome::TooLong) => return Progress::Failed,
            (Stage::Remainder(_), Outcome::Stalled(_)) => self.begin_top_row(),
            (stage, Outcome::Arrived(path) | Outcome::Stalled(path)) => {
                self.puzzle.follow(&path, &mut self.moves);
                if matches!(stage, Stage::TopRow(_)) {
                    construct::top_row(&mut self.puzzle, &mut self.moves);
                    self.puzzle = self.puzzle.without_top_row();
                }
            }
        }
        Progress::Working
    }

    fn choose(&mut self, supply: &mut Supply, work: &mut u64) -> Progress {
        let shape = self.puzzle.shape;
        if shape.size.rows == 2 {
            construct::last_square(&mut self.puzzle, &mut self.moves);
        }
        if self.puzzle.is_solved() {
            return Progress::Found(std::mem::take(&mut self.moves));
        }
        if !patterns::cover(shape) || shape.size.rows > MAX_ROWS {
            *work += shape.size.area().pow(2) as u64 / 8;
            self.begin_top_row();
        } else if let Some(tables) = supply.get(shape, supply.at_hand(shape), work) {
            self.stage =
                Stage::Remainder(Beam::new(TableGuide::new(tables), &self.puzzle, self.limits()));
        }
        Progress::Working
    }

    fn begin_top_row(&mut self) {
        let shape = self.puzzle.shape;
        if self.puzzle.is_solved_up_to(shape.size.cols) {
            self.puzzle = self.puzzle.without_top_row();
        } else {
            self.stage = Stage::TopRow(Beam::new(Pull::new(shape), &self.puzzle, self.limits()));
        }
    }
}
