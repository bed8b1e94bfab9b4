use super::draft::Draft;
use super::{MAX_COLORS, Puzzler, Rules, SIDES};
use crate::{Params, Position, Random, Refusal, Size, refuse};

/// The largest board that is dealt on the spot. Larger ones go to the solver, which deals in slices
/// and hands back the clearing line too, since a search might not find one again.
const INSTANT_AREA: usize = 64;

/// A bound that makes every deal end. The hardest options need a small fraction of it.
const MAX_DRAFTS: usize = 20_000;

/// Deals a board together with moves that clear it, a move at a time.
pub struct Dealer {
    size: Size,
    colors: usize,
    rules: Rules,
    random: Random,
    draft: Draft,
    drafts: usize,
}

impl Dealer {
    /// Checks `rows`, `cols`, `colors` and `rules`.
    pub fn new(options: &Params, seed: &str) -> Result<Self, Refusal> {
        let size = Size::from_options(options, SIDES, 7)?;
        let rules = Rules::from_options(options)?.unwrap_or_default();
        let room = size.area() / 2;
        let colors = options.number("colors", 2..=MAX_COLORS)?.unwrap_or(room.clamp(2, 5));
        if colors > room {
            refuse!(
                "A {size} board is too small for {colors} colours: each needs two marbles to be \
                 cleared, so that takes {} cells.",
                2 * colors
            );
        }
        let mut random = Random::from_seed(seed);
        let draft = Draft::new(size, colors, rules, &mut random);
        Ok(Self { size, colors, rules, random, draft, drafts: 1 })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Works out one more move. At the end, gives the game and the cells at which to clear it.
    pub fn advance(&mut self) -> Result<Option<(Puzzler, Vec<usize>)>, Refusal> {
        if self.draft.remove_a_group(&mut self.random) {
            return Ok(None);
        }
        if let Some((board, line)) = self.draft.finished() {
            return Ok(Some((Puzzler::new(&board, self.rules), line)));
        }
        if self.drafts == MAX_DRAFTS {
            refuse!("This seed gave no board that can be cleared. Try another.");
        }
        self.draft = Draft::new(self.size, self.colors, self.rules, &mut self.random);
        self.drafts += 1;
        Ok(None)
    }
}

pub(super) fn deal(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    let mut dealer = Dealer::new(options, seed)?;
    if dealer.size.area() > INSTANT_AREA {
        return Ok(None);
    }
    loop {
        if let Some((puzzler, _)) = dealer.advance()? {
            return Ok(Some(Box::new(puzzler)));
        }
    }
}
