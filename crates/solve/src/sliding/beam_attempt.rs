//! One try for a shorter solution, by beam searches of a given width.
//!
//! A large board is solved a row or column at a time until what is left is small enough for tables.
//! Where a beam stalls, the constructive method finishes that line, so an attempt always ends.

use super::beam::{Beam, BeamResult, Limits};
use super::construct;
use super::patterns::{self, TableGuide, TableProvider};
use super::puzzle::Puzzle;
use super::row_guide::RowGuide;

/// How many moves a beam may make with no better score: room to turn a corner, and to get there.
pub(super) const PATIENCE: usize = 36;

/// On a board longer than this the tables miss too much to guide a beam.
const MAX_ROWS: usize = 7;

enum AttemptStage {
    /// Between beams.
    Choosing,
    TopRow(Beam<RowGuide>),
    Remainder(Beam<TableGuide>),
}

pub(super) enum AttemptStatus {
    Working,
    Found(Vec<u8>),
    /// It can't beat the solution that is known.
    Failed,
}

pub(super) struct BeamAttempt {
    /// What is still to solve.
    puzzle: Puzzle,
    moves: Vec<u8>,
    width: usize,
    /// The length of the solution that is known.
    to_beat: usize,
    stage: AttemptStage,
}

impl BeamAttempt {
    pub fn new(puzzle: Puzzle, width: usize, to_beat: usize) -> Self {
        Self { puzzle, moves: Vec::new(), width, to_beat, stage: AttemptStage::Choosing }
    }

    fn limits(&self) -> Limits {
        let length = self.to_beat.saturating_sub(self.moves.len() + 1);
        Limits { width: self.width, length, patience: PATIENCE }
    }

    /// Works for a moment, counting `nodes`, and the `work` that isn't search.
    pub fn advance(
        &mut self,
        provider: &mut TableProvider,
        nodes: &mut u64,
        work: &mut u64,
    ) -> AttemptStatus {
        let outcome = match &mut self.stage {
            AttemptStage::Choosing => return self.choose(provider, work),
            AttemptStage::TopRow(beam) => beam.advance(nodes),
            AttemptStage::Remainder(beam) => beam.advance(nodes),
        };
        let Some(outcome) = outcome else { return AttemptStatus::Working };
        match (std::mem::replace(&mut self.stage, AttemptStage::Choosing), outcome) {
            (_, BeamResult::TooLong) => return AttemptStatus::Failed,
            (AttemptStage::Remainder(_), BeamResult::Stalled(_)) => self.begin_top_row(),
            (stage, BeamResult::Arrived(path) | BeamResult::Stalled(path)) => {
                self.puzzle.follow(&path, &mut self.moves);
                if matches!(stage, AttemptStage::TopRow(_)) {
                    construct::top_row(&mut self.puzzle, &mut self.moves);
                    self.puzzle = self.puzzle.without_top_row();
                }
            }
        }
        AttemptStatus::Working
    }

    fn choose(&mut self, provider: &mut TableProvider, work: &mut u64) -> AttemptStatus {
        let shape = self.puzzle.shape;
        if shape.size.rows == 2 {
            construct::last_square(&mut self.puzzle, &mut self.moves);
        }
        if self.puzzle.is_solved() {
            return AttemptStatus::Found(std::mem::take(&mut self.moves));
        }
        if !patterns::cover(shape) || shape.size.rows > MAX_ROWS {
            *work += shape.size.area().pow(2) as u64 / 8;
            self.begin_top_row();
        } else if let Some(tables) = provider.get(shape, provider.at_hand(shape), work) {
            let beam = Beam::new(TableGuide::new(tables), &self.puzzle, self.limits());
            self.stage = AttemptStage::Remainder(beam);
        }
        AttemptStatus::Working
    }

    fn begin_top_row(&mut self) {
        let shape = self.puzzle.shape;
        if self.puzzle.is_solved_up_to(shape.size.cols) {
            self.puzzle = self.puzzle.without_top_row();
        } else {
            self.stage =
                AttemptStage::TopRow(Beam::new(RowGuide::new(shape), &self.puzzle, self.limits()));
        }
    }
}
