//! Dealing a board to each student of an imagined class, and counting the different ones.

use std::collections::BTreeSet;

use ninefold_core::{Params, Refusal, Reply, Verdict};
use ninefold_protocol::class::Variety;
use ninefold_protocol::{Dealt, Question, Request};

use crate::{Flow, Job};

pub(super) struct Counter {
    variety: Variety,
    dealt: usize,
    boards: BTreeSet<String>,
    /// The deal that is under way, if it needs the solver.
    job: Option<Box<dyn Job>>,
    fault: Option<Refusal>,
}

impl Counter {
    pub fn new(variety: Variety) -> Self {
        Self { variety, dealt: 0, boards: BTreeSet::new(), job: None, fault: None }
    }

    fn deal_on(&mut self, budget: u64) -> Result<(), Refusal> {
        let link = self.variety.link.for_student(&self.dealt.to_string());
        let (game, seed) = (link.game(), link.seed().unwrap_or_default());
        let board = match &mut self.job {
            Some(job) => match job.step(budget) {
                Flow::Working => return Ok(()),
                Flow::Done => Some(Dealt::from_reply(game, job.reply())?.start),
            },
            None => game.deal(&link.options(), &seed)?,
        };
        self.job = match board {
            Some(board) => {
                self.boards.insert(board.to_string());
                self.dealt += 1;
                None
            }
            None => Some(crate::start(&Request::deal(game, link.options(), &seed).to_params())?),
        };
        Ok(())
    }
}

impl Job for Counter {
    fn step(&mut self, budget: u64) -> Flow {
        if self.dealt == self.variety.students || self.fault.is_some() {
            return Flow::Done;
        }
        self.fault = self.deal_on(budget).err();
        Flow::Working
    }

    fn reply(&self) -> Reply {
        match &self.fault {
            Some(fault) => Reply::new(Verdict::Refused, fault.to_string()),
            None if self.dealt < self.variety.students => Reply::default(),
            None => Reply {
                details: Params::new().with("boards", self.boards.len()),
                ..Reply::new(Verdict::Solved, "")
            },
        }
    }
}
