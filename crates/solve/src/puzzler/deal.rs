use ninefold_core::puzzler::{Dealer, GAME, write_moves};
use ninefold_core::{Params, Refusal, Reply, Verdict};
use ninefold_protocol::Dealt;

use crate::{Flow, Job};

/// The rules' own dealer, in slices.
pub(super) struct Deal {
    dealer: Dealer,
    reply: Reply,
}

impl Deal {
    pub(super) fn new(options: &Params, seed: &str) -> Result<Self, Refusal> {
        // This checks the generator's version too.
        GAME.deal(options, seed)?;
        let reply = Reply::new(Verdict::Unknown, "No board was dealt in time.");
        Ok(Self { dealer: Dealer::new(options, seed)?, reply })
    }
}

impl Job for Deal {
    fn step(&mut self, budget: u64) -> Flow {
        let size = self.dealer.size();
        // A move of the dealer's looks at every cell.
        for _ in 0..=budget / size.area() as u64 {
            if self.reply.verdict != Verdict::Unknown {
                return Flow::Done;
            }
            match self.dealer.advance() {
                Ok(None) => {}
                Ok(Some((puzzler, line))) => {
                    let dealt = Dealt { line: write_moves(size, &line), ..Dealt::new(puzzler) };
                    self.reply = dealt.into_reply(Verdict::Solved);
                }
                Err(refusal) => self.reply = Reply::new(Verdict::Refused, refusal.to_string()),
            }
        }
        Flow::Working
    }

    fn reply(&self) -> Reply {
        self.reply.clone()
    }
}
