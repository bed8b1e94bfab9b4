use super::candidate::Candidate;
use super::{DealOptions, Puzzler};
use crate::play::Options;
use crate::{Params, Position, Random, Refusal, Size, refuse};

/// The largest board that is dealt on the spot. Larger ones go to the solver, which deals in slices
/// and hands back the clearing line too, since a search might not find one again.
const INSTANT_AREA: usize = 64;

/// A bound that makes every deal end. The hardest options need a small fraction of it.
const MAX_CANDIDATES: usize = 20_000;

/// Deals a board together with moves that clear it, a move at a time.
pub struct Dealer {
    options: DealOptions,
    random: Random,
    candidate: Candidate,
    candidates: usize,
}

impl Dealer {
    /// Refuses a board that is too small for its colours.
    pub fn new(options: DealOptions, seed: &str) -> Result<Self, Refusal> {
        let DealOptions { size, colors, .. } = options;
        if colors > size.area() / 2 {
            refuse!(
                "A {size} board is too small for {colors} colours: each needs two marbles to be \
                 cleared, so that takes {} cells.",
                2 * colors
            );
        }
        let mut random = Random::from_seed(seed);
        let candidate = Candidate::new(options, &mut random);
        Ok(Self { options, random, candidate, candidates: 1 })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.options.size
    }

    /// Works out one more move. At the end, gives the game and the cells at which to clear it.
    pub fn advance(&mut self) -> Result<Option<(Puzzler, Vec<usize>)>, Refusal> {
        if self.candidate.remove_a_group(&mut self.random) {
            return Ok(None);
        }
        if let Some((board, line)) = self.candidate.finished() {
            return Ok(Some((Puzzler::new(&board, self.options.rules), line)));
        }
        if self.candidates == MAX_CANDIDATES {
            refuse!("This seed gave no board that can be cleared. Try another.");
        }
        self.candidate = Candidate::new(self.options, &mut self.random);
        self.candidates += 1;
        Ok(None)
    }
}

pub(super) fn deal(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    let mut dealer = Dealer::new(DealOptions::from_params(options)?, seed)?;
    if dealer.size().area() > INSTANT_AREA {
        return Ok(None);
    }
    loop {
        if let Some((puzzler, _)) = dealer.advance()? {
            return Ok(Some(Box::new(puzzler)));
        }
    }
}
