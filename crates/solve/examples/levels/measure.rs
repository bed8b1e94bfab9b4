//! How hard a board is, and whether it is quick enough for a level. The tests share this file.

use ninefold_core::lightup::{self, LightUp};
use ninefold_core::pieces::Pieces;
use ninefold_core::puzzler::Puzzler;
use ninefold_core::sliding::Sliding;
use ninefold_core::{AnyPlay, Link, Position, Random, Status};
use ninefold_protocol::lightup::LightUpExplanation as Reason;
use ninefold_protocol::{Deal, Explanation, Hint, Problem, Question};
use ninefold_solve::pieces::SolutionCounter;
use ninefold_solve::sliding::SlidingSolver;
use ninefold_solve::{Flow, Job, SLICE};

/// How many slices, of about a millisecond each, a level's deal may take.
const DEAL_SLICES: usize = 50;

/// How many nodes the proof of a sliding level's minimum may take. The solver builds its large
/// tables only for longer proofs.
const PROOF_NODES: u64 = 150_000;

/// The board that `link` deals, unless that takes too long.
pub fn dealt_at_once(link: &Link) -> Option<Box<dyn Position>> {
    let deal = Deal::new(link.game(), link.options(), &link.seed()?);
    let mut job = ninefold_solve::start_deal(&deal).ok()?;
    (0..DEAL_SLICES).find(|_| job.step(SLICE) == Flow::Done)?;
    job.finding().ok()??.start.read().ok()
}

/// The fewest moves that solve `puzzle`, if that is quickly proved.
pub fn fewest_moves(puzzle: &Sliding) -> Option<f64> {
    let mut solver = SlidingSolver::new(puzzle);
    while solver.step(SLICE) == Flow::Working && solver.nodes() <= PROOF_NODES {}
    solver.minimum().filter(|_| solver.nodes() <= PROOF_NODES).map(|moves| moves as f64)
}

/// How many moves it takes to clear `start` by pressing marbles at random, and starting again when
/// stuck. It is the mean over so many `wins`, or `None` as soon as that looks to be above `most`.
pub fn blind_moves(start: &Puzzler, wins: u64, most: f64) -> Option<f64> {
    /// How many wins a board may lag behind by bad luck.
    const SLACK: u64 = 4;
    let (size, mut random) = (start.board().size(), Random::from_seed("blind"));
    let (mut now, mut moves, mut won) = (start.clone(), 0, 0);
    while won < wins {
        let open = Vec::from_iter((0..size.area()).filter(|&cell| now.board().is_removable(cell)));
        if open.is_empty() {
            won += u64::from(now.status() == Status::Won);
            now = start.clone();
        } else if moves as f64 > most * (won + SLACK) as f64 {
            return None;
        } else {
            let (row, col) = size.row_col(open[random.below(open.len())]);
            now.remove(row, col).ok()?;
            moves += 1;
        }
    }
    Some(moves as f64 / wins as f64)
}

/// The steps by which hints solve `start`, each weighted by how far it looks ahead. It is `None` if
/// one of them is no deduction.
pub fn weighted_steps(start: &LightUp) -> Option<f64> {
    let (mut now, mut total) = (start.clone(), 0);
    while now.status() != Status::Won {
        let question = Hint(Problem::new(&lightup::GAME, &now));
        let mut job = ninefold_solve::start(&question.request()).ok()?;
        job.finish();
        let hint = Hint::finding(job.finding()).ok()?.solution()?.clone();
        let Explanation::LightUp(reason) = hint.explanation else { return None };
        total += match reason {
            Reason::NeedsAll { .. } | Reason::Satisfied { .. } | Reason::OnlySource { .. } => 1,
            Reason::Starves { .. } => 3,
            Reason::PairForcesLights { .. } | Reason::PairForbidsLights { .. } => 6,
            Reason::Refuted { forced, .. } => 8 + 2 * forced.len(),
            _ => return None,
        };
        hint.moves.split_whitespace().try_for_each(|word| now.play(word)).ok()?;
    }
    Some(total as f64)
}

/// How often a full search places a piece of `set`, if that has one solution.
pub fn placements(set: &Pieces) -> Option<f64> {
    let mut counter = SolutionCounter::new(set.board());
    counter.finish();
    counter.finding().effort.map(|(tries, _)| tries as f64)
}
