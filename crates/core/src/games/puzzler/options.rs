use super::{MAX_COLORS, Rules, SIDES};
use crate::play::Options;
use crate::{Params, Refusal, Size};

const USUAL_SIDE: usize = 7;

/// The options of a deal. [`Dealer::new`](super::Dealer::new) refuses a board that is too small for its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealOptions {
    /// The rows and columns.
    pub size: Size,
    /// How many colours there are.
    pub colors: usize,
    /// How gaps close.
    pub rules: Rules,
}

impl DealOptions {
    /// The usual deal on a board of `size`: five colours, or as many as there is room for.
    pub fn of_size(size: Size) -> Self {
        Self { size, colors: (size.area() / 2).clamp(2, 5), rules: Rules::default() }
    }
}

impl Default for DealOptions {
    fn default() -> Self {
        Self::of_size(Size::new(USUAL_SIDE, USUAL_SIDE))
    }
}

impl Options for DealOptions {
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
