use ninefold_core::play::Options;
use ninefold_core::puzzler::{DealOptions, Dealer, GAME, write_moves};
use ninefold_core::{Params, Refusal};
use ninefold_protocol::Dealt;

use crate::descriptor::Dealing;
use crate::job::{Flow, Job};

/// The rules' own dealer, in slices.
pub(super) struct PuzzlerDealer {
    dealer: Dealer,
    dealt: Dealing,
}

impl PuzzlerDealer {
    pub(super) fn new(options: &Params, seed: &str) -> Result<Self, Refusal> {
        // This checks the generator's version too.
        GAME.deal(options, seed)?;
        Ok(Self { dealer: Dealer::new(DealOptions::from_params(options)?, seed)?, dealt: Ok(None) })
    }
}

impl Job for PuzzlerDealer {
    type Finding = Dealing;

    fn step(&mut self, budget: u64) -> Flow {
        let size = self.dealer.size();
        // A move of the dealer's looks at every cell.
        for _ in 0..=budget / size.area() as u64 {
            if self.dealt != Ok(None) {
                return Flow::Done;
            }
            match self.dealer.advance() {
                Ok(None) => {}
                Ok(Some((puzzler, line))) => {
                    let dealt =
                        Dealt { line: write_moves(size, &line), ..Dealt::new(&GAME, &puzzler) };
                    self.dealt = Ok(Some(dealt));
                }
                Err(refusal) => self.dealt = Err(refusal.into()),
            }
        }
        Flow::Working
    }

    fn finding(&self) -> Dealing {
        self.dealt.clone()
    }
}
