use std::ops::Range;

use ninefold_core::puzzler::Puzzler;
use ninefold_core::{Params, Position, Refusal, Reply, Verdict};
use ninefold_protocol::puzzler as protocol;

use super::{Aim, Search};
use crate::{Flow, Job, SLICE};

/// How long one position is searched before it counts as not known to be winnable.
const PATIENCE: u64 = 250 * SLICE;

/// Looks for the last position of a game from which the board can be cleared.
///
/// Every position before a winnable one is winnable too, so the doubtful ones can be halved.
pub(super) struct Rewind {
    /// The position after each number of moves.
    history: Vec<Puzzler>,
    doubtful: Range<usize>,
    /// The search of the position in the middle of the doubtful ones.
    probe: Option<Search>,
    reply: Reply,
    /// Whether it is proved that the position after the doubtful ones can't be cleared.
    is_proved: bool,
    is_review: bool,
}

impl Rewind {
    pub(super) fn new(question: &protocol::Rewind) -> Result<Self, Refusal> {
        let protocol::Rewind { played, is_review } = question;
        let (start, known) = (played.problem.typed()?, &played.problem.known);
        let history = positions(start, &played.moves)?;
        let reply = Reply::new(Verdict::Unknown, "No earlier position is known to be winnable.");
        let mut rewind = Self {
            doubtful: 0..history.len(),
            history,
            probe: None,
            reply,
            is_proved: false,
            is_review: *is_review,
        };
        // The game is winnable for as long as it kept to the known line.
        let line = positions(start, known).unwrap_or_default();
        let shared = line.iter().zip(&rewind.history).rposition(|(a, b)| a.board() == b.board());
        if let Some(kept) = shared {
            let rest: Vec<&str> = known.split_ascii_whitespace().skip(kept).collect();
            let reply = Search::new(&line[kept], Aim::Clear).knowing(&rest.join(" ")).reply();
            if reply.is_solved() {
                rewind.note(kept, reply);
            }
        }
        Ok(rewind)
    }

    /// Takes in what the search said of the position after `kept` moves.
    fn note(&mut self, kept: usize, reply: Reply) {
        if reply.is_solved() {
            self.doubtful.start = kept + 1;
            let message = match self.history.len() - 1 - kept {
                0 => "The board can still be cleared.".into(),
                1 => "One move back, the board can still be cleared.".into(),
                moves => format!("{moves} moves back, the board can still be cleared."),
            };
            self.reply = Reply { message, details: Params::new().with("keep", kept), ..reply };
        } else {
            self.doubtful.end = kept;
            self.is_proved = reply.verdict == Verdict::Impossible;
            if kept == 0 && self.is_proved {
                let message = "This board couldn't be cleared even from its start.";
                self.reply = Reply::new(Verdict::Impossible, message);
            }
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

impl Job for Rewind {
    fn step(&mut self, budget: u64) -> Flow {
        if self.doubtful.is_empty() {
            return Flow::Done;
        }
        let middle = self.doubtful.start.midpoint(self.doubtful.end);
        let probe =
            self.probe.get_or_insert_with(|| Search::new(&self.history[middle], Aim::Clear));
        let flow = probe.step(budget.min(PATIENCE - probe.spent()));
        if flow == Flow::Done || probe.spent() >= PATIENCE {
            let reply = probe.reply();
            self.probe = None;
            self.note(middle, reply);
        }
        Flow::Working
    }

    fn reply(&self) -> Reply {
        let mut reply = self.reply.clone();
        if self.is_review && self.is_proved && self.doubtful.is_empty() {
            reply.details.set("proved", 1);
        }
        reply
    }
}
