use ninefold_core::Reply;
use ninefold_core::puzzler::{Puzzler, write_moves};

use super::{Aim, Search};
use crate::{Flow, Job};

/// The first move of a line, and what the line comes to.
pub(super) struct Hint {
    puzzler: Puzzler,
    aim: Aim,
    search: Search,
    /// A line that is being followed isn't searched again, so that hints agree with each other.
    is_known: bool,
}

impl Hint {
    pub(super) fn new(puzzler: &Puzzler, aim: Aim, known: &str) -> Self {
        let search = Search::new(puzzler, aim).knowing(known);
        Self { puzzler: puzzler.clone(), aim, is_known: search.line().is_some(), search }
    }
}

impl Job for Hint {
    fn step(&mut self, budget: u64) -> Flow {
        if self.is_known { Flow::Done } else { self.search.step(budget) }
    }

    fn reply(&self) -> Reply {
        let reply = self.search.reply();
        let (first, rest) = match self.search.line() {
            None => return reply,
            Some([]) => return Reply { message: "There is no move left.".into(), ..reply },
            Some([first, rest @ ..]) => (*first, rest.len()),
        };
        let board = self.puzzler.board();
        let cells = board.group(first);
        let score = reply.details.get("score").unwrap_or_default();
        let outcome = match (self.aim, rest) {
            (Aim::Points, _) => format!("That leads to a score of {score}."),
            (Aim::Clear, 0) => "That clears the board.".into(),
            (Aim::Clear, 1) => "One more move then clears the board.".into(),
            (Aim::Clear, _) => format!("{rest} more moves can then clear the board."),
        };
        let place = board.size().place(first);
        Reply {
            verdict: reply.verdict,
            moves: write_moves(board.size(), &[first]),
            message: format!("Remove the group of {} at {place}. {outcome}", cells.len()),
            cells,
            details: reply.details.with("plan", reply.moves),
        }
    }
}
