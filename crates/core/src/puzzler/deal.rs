use super::draft::Draft;
use super::{MAX_COLORS, Puzzler, Rules, SIDES};
use crate::play::Options;
use crate::{Params, Position, Random, Refusal, Size, refuse};

const USUAL_SIDE: usize = 7;

/// The largest board that is dealt on the spot. Larger ones go to the solver, which deals in slices
/// and hands back the clearing line too, since a search might not find one again.
const INSTANT_AREA: usize = 64;

/// A bound that makes every deal end. The hardest options need a small fraction of it.
const MAX_DRAFTS: usize = 20_000;

/// The options of a deal. [`Dealer::new`] refuses a board that is too small for its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The rows and columns.
    pub size: Size,
    /// How many colours there are.
    pub colors: usize,
    /// How gaps close.
    pub rules: Rules,
}

impl Deal {
    /// The usual deal on a board of `size`: five colours, or as many as there is room for.
    pub fn of_size(size: Size) -> Self {
        Self { size, colors: (size.area() / 2).clamp(2, 5), rules: Rules::default() }
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self::of_size(Size::new(USUAL_SIDE, USUAL_SIDE))
    }
}

impl Options for Deal {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        let usual = Self::of_size(Size::from_options(params, SIDES, USUAL_SIDE)?);
        let rules = Rules::from_options(params)?.unwrap_or(usual.rules);
        let colors = params.number("colors", 2..=MAX_COLORS)?.unwrap_or(usual.colors);
        Ok(Self { colors, rules, ..usual })
    }

    fn to_params(&self) -> Params {
        let mut params = self.size.to_options().with("colors", self.colors);
        if self.rules != Rules::default() {
            params.set("rules", self.rules.name());
        }
        params
    }
}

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
        let Deal { size, colors, rules } = Deal::from_params(options)?;
        if colors > size.area() / 2 {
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
