//! Dealing a board to each student of an imagined class, and counting the different ones.

use std::collections::BTreeSet;

use ninefold_protocol::class::CountBoards;
use ninefold_protocol::{Deal, Failure};

use crate::descriptor::Dealing;
use crate::games::start_deal;
use crate::job::{BoxedJob, Flow, Job};

pub(crate) struct BoardCounter {
    class: CountBoards,
    dealt: usize,
    boards: BTreeSet<String>,
    /// The deal that is under way, if it needs the solver.
    job: Option<BoxedJob<Dealing>>,
    failure: Option<Failure>,
}

impl BoardCounter {
    pub fn new(class: CountBoards) -> Self {
        Self { class, dealt: 0, boards: BTreeSet::new(), job: None, failure: None }
    }

    fn deal_on(&mut self, budget: u64) -> Result<(), Failure> {
        let link = self.class.link.for_student(&self.dealt.to_string());
        let (game, seed) = (link.game(), link.seed().unwrap_or_default());
        let board = match &mut self.job {
            Some(job) => match job.step(budget) {
                Flow::Working => return Ok(()),
                Flow::Done => job.finding()?.map(|dealt| dealt.start.board),
            },
            None => game.deal(&link.options(), &seed)?.map(|board| board.to_string()),
        };
        self.job = match board {
            Some(board) => {
                self.boards.insert(board);
                self.dealt += 1;
                None
            }
            None => Some(start_deal(&Deal::new(game, link.options(), &seed))?),
        };
        Ok(())
    }
}

impl Job for BoardCounter {
    type Finding = Result<Option<usize>, Failure>;

    fn step(&mut self, budget: u64) -> Flow {
        if self.dealt == self.class.students || self.failure.is_some() {
            return Flow::Done;
        }
        self.failure = self.deal_on(budget).err();
        Flow::Working
    }

    fn finding(&self) -> Result<Option<usize>, Failure> {
        match &self.failure {
            Some(failure) => Err(failure.clone()),
            None => Ok((self.dealt == self.class.students).then_some(self.boards.len())),
        }
    }
}
