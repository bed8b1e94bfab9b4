use crate::play::Options;
use crate::{Params, Refusal, Size};

/// How the gaps close once the marbles have fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Each row closes up to the right on its own, as in the course's program.
    #[default]
    Puzzler,
    /// Only empty columns close, to the left.
    SameGame,
}

const NAMES: [(&str, Rules); 2] = [("puzzler", Rules::Puzzler), ("samegame", Rules::SameGame)];

impl Rules {
    /// The rules that the option `rules` names, if it is given.
    pub(super) fn from_options(options: &Params) -> Result<Option<Self>, Refusal> {
        options.choice("rules", &NAMES)
    }

    /// The value of the option `rules`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].0
    }

    /// Lets the marbles on the `filled` cells come to rest. Says for each cell where the marble
    /// that ends there came from.
    pub(super) fn settle(self, size: Size, filled: &[bool]) -> Vec<Option<usize>> {
        let Size { rows, cols } = size;
        let mut origins = vec![None; size.area()];
        let mut to_col = 0;
        for col in 0..cols {
            let mut top = rows;
            for cell in (0..rows).rev().map(|row| row * cols + col).filter(|&cell| filled[cell]) {
                top -= 1;
                origins[top * cols + to_col] = Some(cell);
            }
            to_col += usize::from(top < rows);
        }
        if self == Self::Puzzler {
            // The sort is stable, so the marbles keep their order.
            origins.chunks_mut(cols).for_each(|row| row.sort_by_key(Option::is_some));
        }
        origins
    }
}

impl Options for Option<Rules> {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        Rules::from_options(params)
    }

    fn to_params(&self) -> Params {
        match self {
            Some(rules) => Params::new().with("rules", rules.name()),
            None => Params::new(),
        }
    }
}
