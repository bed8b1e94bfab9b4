use std::ops::Range;

use ninefold_core::puzzler::Puzzler;
use ninefold_core::{AnyPlay, Refusal};
use ninefold_protocol::puzzler::LastWinnable;
use ninefold_protocol::{Aim, PlayedGame, SolveResult};

use super::solver::PuzzlerSolver;
use crate::job::{Flow, Job, SLICE};

/// How long one position is searched before it counts as not known to be winnable.
const PATIENCE: u64 = 250 * SLICE;

/// Looks for the last position of a game from which the board can be cleared.
///
/// Every position before a winnable one is winnable too, so the doubtful ones can be halved.
pub(crate) struct LastWinnableSearch {
    /// The position after each number of moves.
    history: Vec<Puzzler>,
    doubtful: Range<usize>,
    /// The search of the position in the middle of the doubtful ones.
    probe: Option<PuzzlerSolver>,
    /// The moves that clear the position before the doubtful ones.
    line: Option<String>,
    /// Whether it is proved that the position after the doubtful ones can't be cleared.
    is_proved: bool,
}

impl LastWinnableSearch {
    pub fn new(PlayedGame { start, moves, known }: &PlayedGame) -> Result<Self, Refusal> {
        let start = &start.read_as()?;
        let history = positions(start, moves)?;
        let mut search =
            Self { doubtful: 0..history.len(), history, probe: None, line: None, is_proved: false };
        // The game is winnable for as long as it kept to the known line.
        let line = positions(start, known).unwrap_or_default();
        let shared = line.iter().zip(&search.history).rposition(|(a, b)| a.board() == b.board());
        if let Some(kept) = shared {
            let rest: Vec<&str> = known.split_ascii_whitespace().skip(kept).collect();
            let mut solver = PuzzlerSolver::new(&line[kept], Aim::Win);
            solver.know(&rest.join(" "));
            if let found @ SolveResult::Solved(_) = solver.finding() {
                search.note(kept, found);
            }
        }
        Ok(search)
    }

    /// Takes in what was `found` for the position after `kept` moves.
    fn note(&mut self, kept: usize, found: SolveResult) {
        if let SolveResult::Solved(solution) = found {
            (self.doubtful.start, self.line) = (kept + 1, Some(solution.moves));
        } else {
            (self.doubtful.end, self.is_proved) =
                (kept, matches!(found, SolveResult::Unsolvable(_)));
        }
    }
}

/// `start` and the position after each of `moves`.
fn positions(start: &Puzzler, moves: &str) -> Result<Vec<Puzzler>, Refusal> {
    let mut position = start.clone();
    let mut all = vec![position.clone()];
    for word in moves.split_ascii_whitespace() {
        position.play(word)?;
        all.push(position.clone());
    }
    Ok(all)
}

impl Job for LastWinnableSearch {
    type Finding = LastWinnable;

    fn step(&mut self, budget: u64) -> Flow {
        if self.doubtful.is_empty() {
            return Flow::Done;
        }
        let middle = self.doubtful.start.midpoint(self.doubtful.end);
        let probe =
            self.probe.get_or_insert_with(|| PuzzlerSolver::new(&self.history[middle], Aim::Win));
        let flow = probe.step(budget.min(PATIENCE - probe.spent));
        if flow == Flow::Done || probe.spent >= PATIENCE {
            let found = probe.finding();
            self.probe = None;
            self.note(middle, found);
        }
        Flow::Working
    }

    fn finding(&self) -> LastWinnable {
        let is_proved = self.is_proved && self.doubtful.is_empty();
        match self.line.clone() {
            Some(line) => LastWinnable::Found {
                keep: self.doubtful.start - 1,
                moves_back: self.history.len() - self.doubtful.start,
                line,
                is_proved,
            },
            None if is_proved => LastWinnable::Never,
            None => LastWinnable::Unknown,
        }
    }
}
